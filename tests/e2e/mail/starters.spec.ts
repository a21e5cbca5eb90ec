import { rm } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { LOGO_BANDS, motifPath } from '@/lib/shield'
import { runProgram } from '@/server/launcher/services'
import { expectAccessible } from '@/tests/support/accessibility'
import { createAccount } from '@/tests/support/accounts'
import { save } from '@/tests/support/admin-ui'
import { bytesOf, logoSvg, MINT, report, shows, VIOLET } from '@/tests/support/brand'
import { crawl, sitemapPaths } from '@/tests/support/crawl'
import { createDatabase, temporaryFolder } from '@/tests/support/database'
import { expect, useSession } from '@/tests/support/fixtures'
import { test } from '@/tests/support/mail-fixture'
import { createPost, visit } from '@/tests/support/publishing'
import type { Rest } from '@/tests/support/rest'
import { startSite, type TestSite } from '@/tests/support/site'
import { BASE_ENV } from '@/tests/support/template'

test.use({ siteScope: 'test', viewport: { width: 1440, height: 900 } })
test.slow()

const ember = { name: 'Ember Labs', tagline: 'We test things.', accentColor: '#ff7a1a' }
const traces = [
  /scanwright|\{brand\}|#4af2c0|2013–/i,
  />Sample<|"sample":true|Larkmoor|Fennwick/,
  />(Log in|[^<>]*\bsign up)<|free account/i,
  ...[motifPath(true), LOGO_BANDS[0]!.d].map((outline) => new RegExp(outline)),
]

/** Gives the paths that it reached. */
async function expectNoTrace({ url }: TestSite, page: Page, views: string[]): Promise<string[]> {
  const errors = ['/no-such-page', '/api/error-page?status=401', '/api/error-page?status=500']
  const starts = ['/', '/robots.txt', '/api/search?q=scan', ...errors, ...(await sitemapPaths(url))]
  const pages = await crawl(url, starts)
  const problems: string[] = []
  for (const [path, { status, text }] of pages) {
    if (status >= 400 && path !== errors[0]) problems.push(`${path} answers ${status}`)
    // Scripts and styles are the product's own, with its defaults.
    if (path.startsWith('/_next/')) continue
    problems.push(
      ...traces.flatMap((trace) => trace.exec(text)?.[0] ?? []).map((found) => `${path}: ${found}`),
    )
  }
  expect(problems).toEqual([])

  const sharing = pages
    .get('/')!
    .elements!.find(({ attributes }) => attributes.property === 'og:image')!
  for (const image of [
    sharing.attributes.content!,
    `${url}/favicon.svg`,
    `${url}/apple-touch-icon.png`,
  ]) {
    expect(await shows(await bytesOf(fetch(image)), MINT), image).toBe(false)
  }
  for (const path of views) {
    await page.goto(url + path)
    await expectAccessible(page)
    expect(await shows(await page.screenshot(), MINT), path).toBe(false)
  }
  return [...pages.keys()]
}

test('an admin makes the sample site theirs, and no trace of it is left', async ({
  page,
  site,
  admin,
  mail,
}) => {
  const step = async (name: string) => {
    const group = page.getByRole('group', { name })
    if ((await group.getAttribute('open')) === null) await group.locator('> summary').click()
    return group
  }
  const done = (name: string) =>
    expect(page.getByRole('group', { name }).locator('> summary')).toContainText('Done')
  await useSession(page, admin)
  await page.goto('/admin', { waitUntil: 'networkidle' })

  const brand = await step('Brand')
  await brand.getByLabel('Name', { exact: true }).fill(ember.name)
  await brand.getByLabel('Tagline').fill(ember.tagline)
  await brand.getByLabel('Accent colour').fill(ember.accentColor)
  await brand.getByLabel('Founded year').fill('2019')
  await brand
    .getByLabel('Logo')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(logoSvg) })
  await brand.getByRole('button', { name: 'Save' }).click()
  await done('Brand')
  await expect(page.frameLocator('.guide iframe').getByRole('contentinfo')).toContainText(
    /© 2019–\d+ Ember Labs/,
  )

  const application = await step('Application links')
  await application.getByLabel('We have an application').uncheck()
  await application.getByLabel('In place of').fill('Get a quote')
  await application.getByRole('button', { name: 'Save' }).click()
  await expect(application).not.toContainText('Log-in page')

  const samples = await step('Samples')
  await samples.getByRole('button', { name: 'Show what would change' }).click()
  await expect(samples.getByRole('region', { name: 'Unpublished' })).toContainText('Posts: 13')
  expect((await visit(`${site.url}/pricing`)).status).toBe(200)
  await samples.getByRole('button', { name: 'Remove the sample site' }).click()
  await expect(page.getByText('The sample site is gone')).toBeVisible({ timeout: 120_000 })
  await done('Samples')
  await done('Application links')

  const mailStep = await step('Mail')
  await mailStep.getByLabel('Who hears of new leads').fill('leads@ember.example')
  await mailStep.getByRole('button', { name: 'Save' }).click()
  await done('Mail')
  await (await step('Mail')).getByRole('button', { name: 'Send a test mail' }).click()
  await expect(page.getByText('accepted a mail to leads@ember.example')).toBeVisible()
  expect(mail.mails.at(-1)!.source).toMatch(/From: Ember Labs.*Subject: A test from Ember Labs/s)
  expect(mail.mails.at(-1)!.source).not.toMatch(traces[0]!)

  for (const title of ['Privacy policy', 'Terms of service']) {
    await (await step('Legal pages')).getByRole('link', { name: title }).click()
    await page.getByRole('button', { name: 'Show All' }).click()
    await page.locator('#field-blocks__1__markdown').fill(`The ${title} of {brand}.`)
    await save(page)
    await page.goto('/admin', { waitUntil: 'networkidle' })
  }
  await expect(page.getByText('5 of 5 steps done')).toBeVisible()
  for (const name of ['Before launch', 'Broken links', 'Drafts waiting']) {
    await expect(page.getByRole('heading', { name })).toHaveText(`${name} 0`)
  }

  const views = [
    '/',
    '/contact',
    '/blog',
    '/docs/tools/ping',
    '/utils/icmp-ping-online',
    '/no-such-page',
  ]
  await expectNoTrace(site, page, views)
  await page.goto('/')
  await expect(page.getByRole('banner').getByRole('button', { name: 'Get a quote' })).toBeVisible()
  const { text, cover } = await report(site)
  expect(text).not.toMatch(traces[0]!)
  expect([await shows(cover, VIOLET), await shows(cover, MINT)]).toEqual([true, false])
})

test('removing the sample site keeps what editors did, and can be undone', async ({
  site,
  admin,
  visitor,
}) => {
  const find = async (rest: Rest, path: string) =>
    (await rest.get(`pages?depth=0&where[path][equals]=${path}`)).docs[0]
  const state = async () => ({
    paths: (await sitemapPaths(site.url)).sort(),
    home: (await find(visitor, '/')).blocks,
    menus: (await visitor.get('globals/menus?depth=0')).header,
    hasApplication: (await visitor.get('globals/settings')).hasApplication,
  })
  const [tag] = (await admin.get('tags?limit=1')).docs
  const post = await createPost(admin, 'Our own', { tags: [tag.id] })
  await admin.update(`pages/${(await find(admin, '/about')).id}?draft=true`, { title: 'Half done' })
  const before = await state()

  const { changes } = await admin.get('starter')
  const kept = changes.filter(({ outcome }: { outcome: string }) => outcome === 'keep')
  expect(kept.map(({ title }: { title: string }) => title).sort()).toEqual(
    ['Half done', tag.title].sort(),
  )
  const { rest: editor } = await createAccount(admin, 'editor')
  expect((await editor.send('POST', 'starter/tools')).status).toBe(403)
  await admin.json('POST', 'starter/tools')
  expect((await admin.send('POST', 'starter/tools')).status).toBe(409)
  const after = await state()
  expect(after.paths).toEqual(
    expect.arrayContaining(['/about', `/blog/${post.slug}`, `/blog/tags/${tag.slug}`]),
  )
  expect(after.paths).not.toContain('/pricing')
  expect(after.home).not.toEqual(before.home)

  await admin.update(`pages/${(await find(admin, '/contact')).id}`, {
    title: 'Write to us',
    _status: 'published',
  })
  await admin.json('POST', 'globals/settings', { supportUrl: 'https://help.example.com' })
  await admin.json('POST', 'starter/undo')
  expect(await state()).toEqual(before)
  expect((await find(visitor, '/contact')).title).toBe('Write to us')
  expect((await visitor.get('globals/settings')).supportUrl).toBe('https://help.example.com')
  expect((await admin.send('POST', 'starter/undo')).status).toBe(409)
  expect((await admin.get('starter')).changes).toContainEqual({
    outcome: 'unpublish',
    kind: 'Pages',
    title: (await find(visitor, '/pricing')).title,
  })
})

for (const [STARTER, expected] of Object.entries({
  tools: [
    '/contact',
    '/legal/privacy-policy',
    '/docs/api/v2',
    '/docs/tools/ping',
    '/utils/icmp-ping-online',
  ],
  none: ['/blog', '/scans'],
})) {
  test(`STARTER=${STARTER} gives a whole site with nothing invented`, async ({ browser }) => {
    const [database, DATA_DIR] = [await createDatabase(), await temporaryFolder()]
    const env = { STARTER, DATABASE_URL: database.url, DATA_DIR, SCAN_API_URL: '' }
    const lines: string[] = []
    await runProgram('The set-up', ['setup'], {
      env: { ...BASE_ENV, ...env },
      onLine: (line) => void lines.push(line),
    })
    expect(lines.join('\n')).not.toContain('Left out')
    const [site, page] = [await startSite({ env }), await browser.newPage()]
    try {
      const admin = await site.admin()
      await admin.json('POST', 'globals/settings', { ...ember, foundedYear: 2019 })
      const paths = await expectNoTrace(site, page, ['/'])
      expect(paths).toEqual(expect.arrayContaining(expected))
      expect(
        paths.filter((path) => /^\/(pricing|exploit-helpers|blog\/authors\/)/.test(path)),
      ).toEqual([])
      expect((await admin.get('starter')).changes).toEqual([])
    } finally {
      await page.close()
      await site.stop()
      await database.drop()
      await rm(DATA_DIR, { recursive: true })
    }
  })
}
