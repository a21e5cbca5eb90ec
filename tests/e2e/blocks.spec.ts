import { expectAccessible } from '@/tests/support/accessibility'
import { expect, test, useSession } from '@/tests/support/fixtures'
import { visit } from '@/tests/support/hydration'

test('prices follow the billing switch, and tooltips explain the table', async ({ page }) => {
  await visit(page, '/pricing')
  const plan = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { name: 'Essential' }) })
  await expect(plan).toContainText('$95 / month')
  await page.getByRole('radio', { name: 'Monthly' }).press('ArrowRight')
  await expect(plan).toContainText('$76 / month')
  await expect(plan).toContainText('$912 billed yearly')

  const help = page.getByRole('button', { name: 'About Saved targets' })
  await expect(help).toHaveAttribute('data-state', 'closed')
  await help.hover()
  await expect(help).toHaveAttribute('data-state', 'delayed-open')
  await expect(page.getByRole('tooltip')).toContainText('one hostname or IP address')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('tooltip')).toBeHidden()
  await help.focus()
  await expect(help).toHaveAttribute('data-state', 'instant-open')
})

test('tabs activate as the arrow keys reach them', async ({ page }) => {
  await visit(page, '/')
  await page.getByRole('tab', { name: 'Discover' }).press('ArrowRight')
  await expect(page.getByRole('tabpanel')).toHaveAccessibleName('Probe')
  await page.keyboard.press('Home')
  await page.keyboard.press('ArrowLeft')
  await expect(page.getByRole('tabpanel')).toHaveAccessibleName('Automate')
})

test('the tool directory filters by word, category and where a tool runs', async ({ page }) => {
  await visit(page, '/alltools')
  const cards = page.getByRole('article')
  const all = await cards.count()
  await page.getByRole('button', { name: 'Utilities' }).click()
  await expect(cards).toHaveCount(2)
  await page.getByRole('searchbox').fill('WHOIS')
  await expect(cards).toHaveCount(1)
  await page.getByRole('button', { name: 'Exploit helpers' }).click()
  await expect(page.getByText('Nothing matches these filters')).toBeVisible()
  await expectAccessible(page, 'main')
  await page.getByRole('button', { name: 'Clear filters' }).click()
  await expect(cards).toHaveCount(all)
  const elsewhere = await cards
    .filter({ hasText: 'In the app' })
    .filter({ hasNotText: 'Runs here' })
    .count()
  await page.getByLabel('Runs on this site').check()
  expect(elsewhere).toBeGreaterThan(0)
  await expect(cards).toHaveCount(all - elsewhere)
})

for (const viewport of [
  { width: 375, height: 667 },
  { width: 1280, height: 720 },
]) {
  test(`the scan form starts above the fold at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport)
    for (const path of ['/', '/website-vulnerability-scanning/website-scanner']) {
      await page.goto(path)
      await expect(page.getByRole('main').getByRole('textbox').first()).toBeInViewport({ ratio: 1 })
    }
  })
}

test('a new block opens expanded', async ({ page, admin }) => {
  const [contact] = (await admin.get('pages?where[path][equals]=/contact&depth=0')).docs
  const heading = (index: number) => page.locator(`#field-blocks__${index}__heading`)
  await useSession(page, admin)
  await page.goto(`/admin/collections/pages/${contact.id}`)
  await page.getByRole('button', { name: 'Add Block' }).click()
  await page.getByRole('button', { name: 'Call to action' }).click()
  const saved = page.waitForResponse(
    (response) =>
      /autosave=true/.test(response.url()) &&
      Boolean(response.request().postData()?.includes('Typed at once')),
  )
  await heading(contact.blocks.length).fill('Typed at once')
  await saved
  await expect(page.locator('.block-title').last()).toContainText('Typed at once')
  await expect(heading(contact.blocks.length)).toBeVisible()
  await expect(heading(0)).toBeHidden()
})
