import { expectAccessible } from '@/tests/support/accessibility'
import {
  bytesOf,
  ember,
  MINT,
  ORANGE,
  report,
  shows,
  uploadLogo,
  VIOLET,
} from '@/tests/support/brand'
import { query } from '@/tests/support/database'
import { expect, test, useSession } from '@/tests/support/fixtures'
import { createPost, visit } from '@/tests/support/publishing'

test('a rebrand reaches pages, search, pictures, feeds and reports at once', async ({
  site,
  admin,
  visitor,
  page,
}) => {
  expect((await visit(`${site.url}/about`)).html).toContain('Scanwright began as a consultancy')
  expect(await shows((await report(site)).cover, MINT)).toBe(true)
  const logo = await uploadLogo(admin)
  expect(logo).toMatchObject({ filename: 'logo.png', mimeType: 'image/png', width: 1600 })
  const contact = { email: 'hello@ember.example', phone: '+44 20 7946 0000', address: 'Leeds' }
  const company = { legalName: 'Ember Labs Ltd', foundedYear: 2019, contact }
  await admin.json('POST', 'globals/settings', { ...ember, ...company, logo: logo.id })

  await page.goto('/about')
  await expect(page.getByRole('main')).toContainText('Ember Labs began as a consultancy')
  await expect(page.getByRole('contentinfo')).toContainText(/Leeds.*© 2019–\d{4} Ember Labs Ltd/s)
  const signUp = page.getByRole('banner').getByRole('link', { name: 'Free sign up' })
  await expect(signUp).toHaveCSS('background-color', `rgb(${ORANGE.join(', ')})`)
  await expectAccessible(page)
  const sharingUrl = await page.locator('[property="og:image"]').getAttribute('content')
  const sharing = await bytesOf(fetch(sharingUrl!))
  expect([await shows(sharing, VIOLET), await shows(sharing, MINT)]).toEqual([true, false])

  expect(JSON.stringify(await visitor.get('search?q=ember+consultants'))).toContain(
    '"Ember Labs for consultants"',
  )
  expect(JSON.stringify(await visitor.get('search?q=scanwright'))).not.toContain('/about')
  expect((await visit(`${site.url}/blog/rss.xml`)).html).not.toMatch(/Scanwright|\{brand\}/)
  expect((await visit(site.url)).html).toContain('"legalName":"Ember Labs Ltd"')
  // Staff must get the placeholder, or their next save would store the name.
  const about = 'pages?depth=0&where[path][equals]=/about'
  expect((await admin.get(about)).docs[0].description).toContain('{brand}')
  expect((await visitor.get(about)).docs[0].description).toContain('Ember Labs')

  for (const file of ['favicon.svg', 'favicon.ico', 'apple-touch-icon.png']) {
    const bytes = await bytesOf(fetch(`${site.url}/${file}`))
    const icon = file.endsWith('.ico') ? bytes.subarray(bytes.readUInt32LE(18)) : bytes
    expect([await shows(icon, ORANGE), await shows(icon, MINT)], file).toEqual([true, false])
  }

  const { text, cover } = await report(site, true)
  expect(text).toContain('Ember Labs Ltd · hello@ember.example · +44 20 7946 0000 · Leeds')
  expect(text).not.toContain('Scanwright')
  const colours = await Promise.all([VIOLET, ORANGE, MINT].map((colour) => shows(cover, colour)))
  expect(colours).toEqual([true, true, false])
})

test('text that spells out the starter’s name follows a rename on an upgraded site', async ({
  site,
  admin,
  visitor,
}) => {
  const { slug } = await createPost(admin, 'Scanwright on quokkas')
  await admin.json('POST', 'globals/settings', { ...ember, replacesStarterName: true })
  expect((await visit(`${site.url}/blog/${slug}`)).html).toContain('>Ember Labs on quokkas</title>')
  expect(JSON.stringify(await visitor.get('search?q=ember+quokkas'))).toContain('Ember Labs on')
})

test('a consultancy rewords its menus and bands, offers no account, and can go back', async ({
  site,
  admin,
  visitor,
  page,
}) => {
  const header = page.getByRole('banner')
  const before = await admin.get('globals/menus?depth=0')
  // As on a site that is older than versions.
  await query(site.databaseUrl, 'DELETE FROM _menus_v')
  await admin.json('POST', 'globals/settings', { hasApplication: false })
  for (const path of ['/', '/exploit-helpers/sniper', '/pricing']) {
    expect((await visit(site.url + path)).html).not.toMatch(/Log in|app\.scanwright|sign up/i)
  }
  expect((await visit(site.url)).html).not.toContain('free account')
  expect(JSON.stringify(await visitor.get('error-page?status=401'))).not.toContain('sign up')

  const buttons = [{ label: 'Get a quote', kind: 'assessment' }]
  await admin.json('POST', 'globals/menus', { buttons, docs: [{ label: 'Notes', url: '/blog' }] })
  await admin.json('POST', 'globals/sections', { guidesBand: { title: 'Ask {brand}', buttons } })
  await page.goto('/docs/tools/ping')
  await expect(page.getByRole('navigation', { name: 'Manuals' })).toHaveText('Notes')
  const band = page.getByRole('complementary', { name: 'Ask Scanwright' })
  await expect(band.getByRole('button')).toHaveText('Get a quote')
  await expect(header.getByRole('button', { name: 'Get a quote' })).toBeVisible()

  expect((await visitor.send('GET', 'globals/settings/versions')).status).toBe(403)
  const { docs } = await admin.get('globals/menus/versions?sort=id&depth=0')
  await admin.json('POST', `globals/menus/versions/${docs[0].id}`)
  expect(await admin.get('globals/menus?depth=0')).toEqual({
    ...before,
    updatedAt: expect.any(String),
  })
  await page.reload()
  await expect(page.getByRole('navigation', { name: 'Manuals' })).toContainText('API reference')
})

test('the settings refuse a wrong colour or year', async ({ site, admin, page }) => {
  await expect(admin.json('POST', 'globals/settings', { foundedYear: 19 })).rejects.toThrow('1800')
  await admin.json('POST', 'globals/settings', { logo: (await uploadLogo(admin)).id })
  await useSession(page, admin)
  await page.goto('/admin/globals/settings')
  const [accent, save] = [page.locator('#field-accentColor'), page.locator('#action-save')]
  await page.locator('form[data-form-ready=true]').waitFor()
  // Payload sends a change to the server, and a late answer would wipe the save's errors.
  const changed = page.waitForResponse((answer) => !!answer.request().postData()?.includes('red;}'))
  await accent.fill('red;}')
  await changed
  await save.click()
  await expect(page.getByText('six hex digits')).toBeVisible()
  await page.locator('#field-name').fill(ember.name)
  await page.getByLabel('Pick the accent').fill(ember.accentColor)
  await expect(accent).toHaveValue(ember.accentColor)
  await save.click()
  await expect.poll(async () => (await visit(site.url)).html).toContain(ember.accentColor)
})
