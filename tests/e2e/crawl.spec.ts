import { crawl, referencesOf, sitemapPaths } from '@/tests/support/crawl'
import { expect, test } from '@/tests/support/fixtures'
import { requiredPaths, requiredPatterns } from './required-paths'

test('a crawl finds every promised page, whole and with metadata of its own', async ({ site }) => {
  test.setTimeout(240_000)
  const listed = await sitemapPaths(site.url)
  const pages = await crawl(site.url, ['/', ...listed])
  const paths = [...pages.keys()]

  expect(requiredPaths.filter((path) => pages.get(path)?.status !== 200)).toEqual([])
  for (const [pattern, least] of requiredPatterns) {
    expect(
      paths.filter((path) => pattern.test(path)).length,
      String(pattern),
    ).toBeGreaterThanOrEqual(least)
  }

  const problems = listed
    .filter((path) => pages.get(path)?.status !== 200)
    .map((path) => `${path} is in a sitemap`)
  const titles = new Map<string, string>()
  for (const [path, page] of pages) {
    for (const { pathname, hash } of referencesOf(page, new URL(path, site.url))) {
      const target = pages.get(pathname)!
      const id = decodeURIComponent(hash.slice(1))
      if (target.status >= 400) problems.push(`${path} links to ${pathname}: ${target.status}`)
      else if (id && target.elements?.every(({ attributes }) => attributes.id !== id))
        problems.push(`${path} links to a missing anchor: ${pathname}${hash}`)
    }
    const { elements } = page
    if (!elements || page.status !== 200) continue
    const all = (tag: string, name = '', value?: string) =>
      elements.filter((element) => element.tag === tag && element.attributes[name] === value)
    const title = all('title')[0]?.text ?? ''
    if (!title || titles.has(title)) problems.push(`${path} has the title of ${titles.get(title)}`)
    titles.set(title, path)

    const faults = {
      'not one h1': all('h1').length !== 1,
      'no description': !all('meta', 'name', 'description')[0]?.attributes.content,
      'a wrong canonical link':
        all('link', 'rel', 'canonical')[0]?.attributes.href !== site.url + path,
      'no sharing image': !all('meta', 'property', 'og:image')[0],
      'an inline script': all('script', 'src').some(
        ({ attributes }) => !attributes.type?.includes('json'),
      ),
      'a new tab with an opener': all('a', 'target', '_blank').some(
        ({ attributes }) => !attributes.rel?.includes('noopener'),
      ),
      'over 64 kB of page data':
        Buffer.byteLength(all('script', 'id', '__NEXT_DATA__')[0]!.text) > 64_000,
    }
    problems.push(
      ...Object.entries(faults)
        .filter(([, found]) => found)
        .map(([fault]) => `${path} has ${fault}`),
    )
  }
  expect(problems).toEqual([])
})
