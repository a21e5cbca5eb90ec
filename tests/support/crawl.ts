import { type DefaultTreeAdapterTypes as Html, parse } from 'parse5'

export interface CrawledPage {
  status: number
  location: string | null
  text: string
  /** Null when the answer is not HTML. */
  elements: { tag: string; attributes: Record<string, string>; text: string }[] | null
}

function elementsOf(node: Html.Node, found: NonNullable<CrawledPage['elements']> = []) {
  const children = 'childNodes' in node ? node.childNodes : []
  if ('tagName' in node) {
    const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]))
    const text = children.map((child) => ('value' in child ? child.value : '')).join('')
    found.push({ tag: node.tagName, attributes, text })
  }
  for (const child of children) elementsOf(child, found)
  return found
}

/** The addresses on this site that a page refers to. */
export function referencesOf({ elements, location }: CrawledPage, pageUrl: URL): URL[] {
  const addresses = (elements ?? []).flatMap(({ attributes: { href, src } }) => href ?? src ?? [])
  return [...addresses, ...(location ? [location] : [])]
    .map((address) => new URL(address, pageUrl))
    .filter(({ origin }) => origin === pageUrl.origin)
}

export async function sitemapPaths(origin: string): Promise<string[]> {
  const locations = async (url: string) =>
    [...(await (await fetch(url)).text()).matchAll(/<loc>(.*?)<\/loc>/g)].map((match) => match[1]!)
  const sitemaps = await locations(`${origin}/sitemap.xml`)
  return (await Promise.all(sitemaps.map(locations))).flat().map((url) => new URL(url).pathname)
}

/** Follows every reference from the given paths. Queries are dropped, as filters have no end. */
export async function crawl(origin: string, starts: string[]): Promise<Map<string, CrawledPage>> {
  const pages = new Map<string, CrawledPage>()
  const paths = new Set(starts)
  for (const path of paths) {
    const url = new URL(path, origin)
    const response = await fetch(url, { redirect: 'manual' })
    const text = await response.text()
    const isHtml = response.headers.get('content-type')?.startsWith('text/html')
    const page = {
      status: response.status,
      text,
      location: response.headers.get('location'),
      elements: isHtml ? elementsOf(parse(text)) : null,
    }
    pages.set(path, page)
    for (const { pathname } of referencesOf(page, url)) paths.add(pathname)
  }
  return pages
}
