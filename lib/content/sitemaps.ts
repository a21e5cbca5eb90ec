import type { GetServerSideProps } from 'next'
import { perVersion } from '@/lib/cache/version'
import { env } from '@/lib/env'
import { fileRoute } from '@/lib/feeds/file-route'
import {
  SITEMAP_TYPE,
  type SitemapEntry,
  toSitemapIndex,
  toSitemapParts,
} from '@/lib/feeds/sitemap'
import { find } from './cms'
import type { RoutedCollection } from './options'
import { documentUrl, PAYMENT_ERROR_PATH, watchPath } from './urls'

async function entriesOf(collection: RoutedCollection): Promise<SitemapEntry[]> {
  const select = { slug: true, path: true, updatedAt: true } as const
  const { docs } = await find({ collection, select, sort: 'id', depth: 0, pagination: false })
  return docs.flatMap((document) => {
    const path = documentUrl(collection, document)
    const paths = collection === 'webinars' ? [path, watchPath(path)] : [path]
    return path === PAYMENT_ERROR_PATH
      ? []
      : paths.map((path) => ({ path, updatedAt: document.updatedAt }))
  })
}

function sitemap(
  listPaths: string[],
  collections: RoutedCollection[],
): () => Promise<SitemapEntry[]> {
  return perVersion(async () => [
    ...listPaths.map((path) => ({ path })),
    ...(await Promise.all(collections.map(entriesOf))).flat(),
  ])
}

const sitemaps = {
  pages: sitemap(
    ['/vulnerabilities-exploits'],
    ['pages', 'tools', 'jobs', 'webinars', 'case-studies', 'vulnerabilities'],
  ),
  blog: sitemap(
    ['/blog', '/blog/articles', '/blog/authors'],
    ['posts', 'categories', 'tags', 'authors'],
  ),
  docs: sitemap([], ['docs']),
}

export function sitemapRoute(name: keyof typeof sitemaps): GetServerSideProps {
  const parts = perVersion(async () => toSitemapParts(env().SITE_URL, await sitemaps[name]()))
  return fileRoute(
    SITEMAP_TYPE,
    async ({ part = '1' }) => (await parts())[Number(part) - 1] ?? null,
  )
}

export const sitemapIndexRoute = fileRoute(SITEMAP_TYPE, async () =>
  toSitemapIndex(env().SITE_URL, {
    pages: await sitemaps.pages(),
    blog: await sitemaps.blog(),
    docs: await sitemaps.docs(),
  }),
)
