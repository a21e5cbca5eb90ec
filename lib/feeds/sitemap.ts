import { toXml } from './xml'

export const SITEMAP_TYPE = 'application/xml; charset=utf-8'
/** The most that the sitemap protocol allows in one file. */
export const URLS_PER_SITEMAP = 50_000

const namespace = { '@_xmlns': 'http://www.sitemaps.org/schemas/sitemap/0.9' }

export interface SitemapEntry {
  path: string
  updatedAt?: string
}

function partCount(entries: SitemapEntry[]): number {
  return Math.max(1, Math.ceil(entries.length / URLS_PER_SITEMAP))
}

export function toSitemapIndex(origin: string, sitemaps: Record<string, SitemapEntry[]>): string {
  const sitemap = Object.entries(sitemaps).flatMap(([name, entries]) =>
    Array.from({ length: partCount(entries) }, (_, index) => ({
      loc: `${origin}/${name}-sitemap.xml${index > 0 ? `?part=${index + 1}` : ''}`,
    })),
  )
  return toXml({ sitemapindex: { ...namespace, sitemap } })
}

export function toSitemapParts(origin: string, entries: SitemapEntry[]): string[] {
  const urls = entries.map(({ path, updatedAt }) => ({
    loc: origin + path,
    ...(updatedAt && { lastmod: updatedAt }),
  }))
  return Array.from({ length: partCount(entries) }, (_, index) => {
    const url = urls.slice(index * URLS_PER_SITEMAP, (index + 1) * URLS_PER_SITEMAP)
    return toXml({ urlset: { ...namespace, url } })
  })
}
