import { mapConcurrently } from '@/scanner/net/concurrency'
import { NetError } from '@/scanner/net/errors'
import type { Net } from '@/scanner/net/types'
import { obstacleOf } from '@/scanner/tools/web/check'
import { ask } from '@/scanner/tools/web/fetch'
import { identifyLibraries, type Library } from '@/scanner/tools/web/libraries'
import { type Document, isHttps, isSuccess, type Page } from '@/scanner/tools/web/page'
import type { Site } from '@/scanner/tools/web/site'
import { unreadPart } from './pages'

const MAX_SCRIPTS = 30
const MAX_FOLDERS = 6
/** `.invalid` is reserved, so no site can have a reason to trust it. */
const STRANGE_ORIGINS = ['https://cors-check.invalid', 'null']

export interface CorsAnswer {
  origin: string
  answer: Page | NetError
}

export interface Scripts {
  libraries: Library[]
  /** Why some script of the site was not read, if one was not. */
  gap?: string
}

/** The answer to the same URL over plain HTTP. Null where there is no telling its port. */
export async function observePlainHttp(net: Net, site: Site): Promise<Page | NetError | null> {
  if (!isHttps({ url: site.start }) || site.start.port) return null
  const plain = new URL(site.start.href.replace(/^https/, 'http'))
  return ask(net, plain, { redirects: 'same_domain', timeoutMs: 4000 })
}

export function observeCors(net: Net, url: URL): Promise<CorsAnswer[]> {
  return mapConcurrently(STRANGE_ORIGINS, 2, async (origin) => ({
    origin,
    answer: await ask(net, url, { headers: { origin }, maxBytes: 65_536 }),
  }))
}

/** Reads the site's own scripts. Those of other origins are judged by their URL alone. */
export async function observeScripts(
  net: Net,
  origin: string,
  pages: Document[],
): Promise<Scripts> {
  const hrefs = resourcesOf(pages).flatMap(({ kind, url }) => (kind === 'script' ? url.href : []))
  const scripts = [...new Set(hrefs)].map((href) => new URL(href))
  const own = scripts.filter((url) => url.origin === origin)
  const toRead = new Set(own.slice(0, MAX_SCRIPTS))
  let gap =
    own.length > toRead.size
      ? `Only ${toRead.size} of ${own.length} scripts were read.`
      : unreadPart(pages)

  const libraries = await mapConcurrently(scripts, 4, async (url) => {
    if (!toRead.has(url)) return identifyLibraries(url, null)
    const answer = await ask(net, url, { redirects: 'same_domain' })
    const problem =
      answer instanceof NetError ? answer.message : (obstacleOf(answer) ?? answer.cutShort)
    if (problem) gap = `${url.href} was not read in full. ${problem}`
    return answer instanceof NetError || !isSuccess(answer)
      ? []
      : identifyLibraries(url, answer.body)
  })
  return { libraries: libraries.flat(), gap }
}

/** Asks for the folders that hold the site's own scripts, styles, images and linked files. */
export function observeFolders(
  net: Net,
  origin: string,
  pages: Document[],
): Promise<(Page | NetError)[]> {
  const urls = [
    ...resourcesOf(pages).map(({ url }) => url),
    ...pages.flatMap((page) => page.markup?.links ?? []),
  ]
  const folders = new Set(
    urls.filter((url) => url.origin === origin).map((url) => new URL('.', url).href),
  )
  for (const page of pages) folders.delete(page.url.href)
  return mapConcurrently([...folders].slice(0, MAX_FOLDERS), 3, (href) => ask(net, new URL(href)))
}

function resourcesOf(pages: Document[]) {
  return pages.flatMap((page) => page.markup?.resources ?? [])
}
