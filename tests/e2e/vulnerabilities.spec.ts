import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { expectAccessible, expectNoSidewaysScroll } from '@/tests/support/accessibility'
import { expect, test } from '@/tests/support/fixtures'
import { visit } from '@/tests/support/hydration'
import { importFiles } from '@/tests/support/import'
import { cveJson, cvss, epssCsv, kevEntry, kevJson } from '@/tests/support/vulnerability-files'

test.use({ siteScope: 'file' })

const list = '/vulnerabilities-exploits'
const markup = '<img src=x onerror=alert(1)> & ]]> Zürich'
const scored = (id: string, score: number, title: string) =>
  cveJson(id, {
    cna: {
      title,
      metrics: [cvss('3.1', score)],
      affected: [{ vendor: 'Globex & Co', product: 'Router', defaultStatus: 'affected' }],
    },
  })

// Importing again changes nothing, so each test can start from here.
test.beforeEach(async ({ admin, request }) => {
  const catalogue = Array.from({ length: 30 }, (_, index) =>
    kevEntry(`CVE-2033-${1001 + index}`, {
      dateAdded: `2025-01-${String(index + 1).padStart(2, '0')}`,
    }),
  )
  await importFiles(admin, {
    kev: kevJson(catalogue),
    medium: scored('CVE-2033-2001', 5.3, markup),
    critical: scored('CVE-2033-2002', 9.1, 'Router accepts any password'),
    epss: epssCsv({ 'CVE-2033-1007': 0.9, 'CVE-2033-2002': 0.2 }),
  })
  await expect
    .poll(async () => (await request.get(`${list}?year=2033`)).text())
    .toContain('"total":32')
})

test('search, filters, order and pages are all in the URL', async ({ page }) => {
  const rows = page.getByRole('list', { name: 'Results' }).getByRole('listitem')
  await visit(page, list)

  await page.getByLabel('CVE year').selectOption('2033')
  await expect(page.getByText('32 results')).toBeVisible()
  await page.getByRole('link', { name: 'Next' }).click()
  await expect(page).toHaveURL(`${list}?year=2033&page=2`)
  await expect(rows).toHaveCount(7)

  await page.getByLabel('Sort by').selectOption('epss')
  await expect(page).toHaveURL(`${list}?year=2033&sort=epss`)
  await expect(rows.first()).toContainText('CVE-2033-1007')
  await page.getByLabel('Vendor').selectOption('Globex & Co')
  await expect(rows).toHaveText([/CVE-2033-2002/, /CVE-2033-2001/])
  await page.getByLabel('Known exploited only').check()
  await expect(page.getByText('No vulnerability matches')).toBeVisible()

  await page.goBack()
  await expect(page.getByLabel('Known exploited only')).not.toBeChecked()
  await page.getByRole('searchbox', { name: 'Search vulnerabilities' }).fill('ZURI')
  await page.keyboard.press('Enter')
  await expect(rows).toHaveCount(1)
  await page.reload()
  await rows.getByRole('link').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup)
})

test('each parameter narrows or orders the list, and a bad one does no harm', async ({
  request,
}) => {
  const firstIds = {
    'q=cve-2033-200&sort=score': ['2002', '2001'],
    'q=2033-1012': ['1012'],
    'year=2033&severity=critical': ['2002'],
    'year=2033&severity=unscored': ['1030', '1029'],
    'year=2033&sort=oldest': ['1001', '1002'],
    'year=2033&sort=score': ['2002', '2001'],
    'vendor=globex+%26+co&sort=score&page=x': ['2002', '2001'],
    "q=%25'%00:*|&vendor=%00'": [],
  }
  for (const [parameters, expected] of Object.entries(firstIds)) {
    const response = await request.get(`${list}?${parameters}`)
    const ids = [...(await response.text()).matchAll(/"cveId":"CVE-2033-(\d+)"/g)].map(
      ([, id]) => id,
    )
    expect(response.status(), parameters).toBe(200)
    expect(ids.slice(0, 2), parameters).toEqual(expected)
  }
  expect((await request.get(`${list}?page=9999`)).status()).toBe(404)
})

test('the feed and the look-up give published entries only', async ({
  admin,
  visitor,
  request,
}) => {
  await admin.create('vulnerabilities?draft=true', { cveId: 'CVE-2033-3001', title: 'Embargoed' })
  const feed = await (await request.get(`${list}/rss.xml`)).text()
  expect(XMLValidator.validate(feed)).toBe(true)
  const { item } = new XMLParser({ htmlEntities: true }).parse(feed).rss.channel
  expect(item).toContainEqual(expect.objectContaining({ title: `CVE-2033-2001: ${markup}` }))
  expect(feed + (await (await request.get(`${list}?q=CVE-2033`)).text())).not.toContain('Embargoed')

  expect(
    await visitor.get('known-vulnerabilities?ids=cve-2033-1001,CVE-2033-3001,CVE-2033-9999'),
  ).toEqual({
    data: [{ cveId: 'CVE-2033-1001', url: `${list}/cve-2033-1001`, knownExploited: true }],
  })
  for (const ids of ['', 'nonsense', Array(101).fill('CVE-2033-1001').join()]) {
    expect((await visitor.send('GET', `known-vulnerabilities?ids=${ids}`)).status).toBe(400)
  }
})

test('imported entries are accessible and fit 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 })
  for (const path of [`${list}?vendor=Globex+%26+Co`, `${list}/cve-2033-2001`]) {
    await page.goto(path)
    await expectAccessible(page)
    await expectNoSidewaysScroll(page)
  }
})
