import sharp from 'sharp'
import { expect, test } from '@/tests/support/fixtures'
import { visit } from '@/tests/support/hydration'

const POST = '/blog/roll-out-a-content-security-policy-without-breaking-the-site'

for (const [from, status, to] of [
  ['/blog/Password-Auditor-OR-Hydra', 308, '/blog/password-auditor-or-hydra'],
  ['/payment-error', 307, '/pricing'],
  ['/blog/articles/page/1', 308, '/blog/articles'],
  ['//elsewhere.example/', 308, '/elsewhere.example/'],
  ['/payment-error?id=7', 200, null],
] as const) {
  test(`${from} answers ${status}`, async ({ site }) => {
    const response = await fetch(site.url + from, { redirect: 'manual' })
    expect([response.status, response.headers.get('location')]).toEqual([status, to])
  })
}

test('an unknown address is a 404 that names it and offers a way on', async ({ page }) => {
  expect((await page.goto('/no/such/page'))?.status()).toBe(404)
  await expect(page).toHaveTitle('Page Not Found')
  for (const text of [
    'Error code: 404',
    'Most likely causes',
    'Page not found: /no/such/page',
    `© 2013–${new Date().getFullYear()}`,
  ]) {
    await expect(page.getByText(text)).toBeVisible()
  }
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Home',
    'Blog',
    'Hacking tutorials',
    'API Reference',
    'Support',
  ])

  expect((await page.goto('/blog/articles/page/two'))?.status()).toBe(404)
  await expect(page.getByText('Page Not Found: /blog/articles/page/two')).toHaveText(
    /^Page Not Found/,
  )
})

test('odd addresses are refused, and never a server error', async ({ site }) => {
  const statusOf = async (path: string) => (await fetch(site.url + path)).status
  for (const path of [
    '/%00',
    '/blog/%00',
    '/blog/a%2Fb',
    `/${'a'.repeat(3000)}`,
    '/blog/articles/page/99',
    '/jobs/%27%20OR%201=1',
    '/docs/tools/%E2%98%83',
  ]) {
    expect(await statusOf(path), path).toBe(404)
  }
  const malformed = await fetch(`${site.url}/blog/%E0%A4%A`)
  expect(malformed.status).toBe(400)
  expect(await malformed.text()).toContain('The client has issued a malformed or illegal request.')
  expect(await statusOf('/blog/search?q=%00%27:*&page=-3')).toBe(200)
})

test('a post has contents, highlighted code to copy, related posts and structured data', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await visit(page, POST)
  await expect(page.getByText(/^\d+ min read$/)).toBeVisible()
  await page.getByRole('navigation', { name: 'On this page' }).getByRole('link').last().click()
  await expect(page.locator('h2:target')).toBeInViewport()

  const code = page.locator('figure.code-block', { has: page.locator('.t-keyword') }).first()
  await code.getByRole('button').click()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(await code.locator('code').textContent())
  await expect(
    page.getByRole('region', { name: 'Related articles' }).getByRole('article'),
  ).toHaveCount(3)

  const data = (await page.locator('script[type="application/ld+json"]').allTextContents()).map(
    (text) => JSON.parse(text),
  )
  expect(data.map((item) => item['@type'])).toEqual(['Article', 'BreadcrumbList'])
  expect(data[0].author['@type'], 'a sample author stays out').toBe('Organization')
})

test('sample pages have no structured data, and scan pages are not indexed', async ({ page }) => {
  await page.goto('/jobs')
  await page.goto((await page.locator('main a[href^="/jobs/"]').first().getAttribute('href'))!)
  await expect(page.getByText('Sample', { exact: true }).first()).toBeVisible()
  await expect(page.locator('script[type="application/ld+json"]')).toHaveCount(0)
  await page.goto('/scans')
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute('content', 'noindex')
})

test('a page without an image gets one drawn, but only for its own title', async ({ page }) => {
  await page.goto(POST)
  const url = new URL((await page.locator('meta[property="og:image"]').getAttribute('content'))!)
  const image = Buffer.from(await (await fetch(url)).arrayBuffer())
  expect(await sharp(image).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 })
  url.searchParams.set('title', 'Words of my own')
  expect((await fetch(url)).status).toBe(404)
})

test('the blog pages through its articles, and searches them', async ({ page }) => {
  await visit(page, '/blog/articles')
  await expect(page.locator('main h2 a')).toHaveCount(10)
  await page
    .getByRole('navigation', { name: 'Pagination' })
    .getByRole('link', { name: 'Next' })
    .click()
  await expect(page).toHaveURL('/blog/articles/page/2')

  await page.goto('/blog')
  await page.getByRole('searchbox').fill('DANGL')
  await page.keyboard.press('Enter')
  await expect(page.locator('main h2 a').first()).toHaveText(/dangling DNS/)
})

test('docs lead from page to page', async ({ page }) => {
  await visit(page, '/docs/api/v2')
  const next = page.locator('a[rel="next"]')
  const href = await next.getAttribute('href')
  await next.click()
  await expect(page.locator('a[rel="prev"]')).toHaveAttribute('href', '/docs/api/v2')
  await expect(page.locator('main a[aria-current="page"]:visible')).toHaveAttribute('href', href!)
})

test('search is ranked, by prefix, blind to case and accents, and knows CVE ids', async ({
  visitor,
}) => {
  const urls = async (text: string) =>
    (await visitor.get(`search?q=${encodeURIComponent(text)}`)).data.map(
      ({ url }: { url: string }) => url,
    )
  expect((await urls('PÁDLÖ'))[0]).toBe('/blog/we-think-we-know-the-padlock-means-a-site-is-secure')
  expect((await urls('cve-2024-34102'))[0]).toBe('/vulnerabilities-exploits/cve-2024-34102')
  expect(await urls('scan')).toHaveLength(20)
  for (const text of ['', '!&|():*', 'zzzzqqq']) expect(await urls(text)).toEqual([])
  expect((await visitor.send('GET', `search?q=${'a'.repeat(201)}`)).status).toBe(400)
})

test('pointing at a link loads all the code of its page', async ({ page }) => {
  await visit(page, POST)
  const link = page.getByRole('contentinfo').getByRole('link', { name: 'Pricing', exact: true })
  const scripts: Promise<string>[] = []
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.text())
  })
  await link.hover()
  await expect.poll(async () => (await Promise.all(scripts)).join()).toContain('Yearly')
  await expect(page).toHaveURL(POST)
})

test('a part of a sitemap that does not exist is a 404', async ({ site }) => {
  for (const part of ['0', '2', '1.5', 'length'])
    expect((await fetch(`${site.url}/docs-sitemap.xml?part=${part}`)).status, part).toBe(404)
})

test.describe('a full load replaces a navigation', () => {
  for (const [cause, body] of [
    ['after a new release', '{"id":"newer"}'],
    ['when a lazy chunk fails to load', null],
  ] as const) {
    test(cause, async ({ page }) => {
      if (body) await page.route('**/api/build?*', (route) => route.fulfill({ body }))
      const polled = page.waitForEvent('requestfinished', (request) =>
        request.url().includes('/api/build'),
      )
      await visit(page, '/about')
      await polled
      let reloaded = false
      page.on('request', (request) => (reloaded ||= request.isNavigationRequest()))
      if (!body)
        await page.route('**/_next/static/chunks/**', (route) =>
          reloaded ? route.continue() : route.abort(),
        )

      await page.getByRole('contentinfo').getByRole('link', { name: 'All tools' }).click()
      await expect(page).toHaveURL('/alltools')
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
      await expect.poll(() => reloaded).toBe(true)
    })
  }
})
