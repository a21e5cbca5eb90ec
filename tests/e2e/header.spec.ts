import { expectAccessible, expectNoSidewaysScroll } from '@/tests/support/accessibility'
import { expect, test } from '@/tests/support/fixtures'
import { visit } from '@/tests/support/hydration'

test.use({ reducedMotion: 'no-preference' })

test('the header leads to the application, and pins once scrolled', async ({ page, admin }) => {
  const settings = await admin.get('globals/settings')
  await visit(page, '/pricing')
  const header = page.getByRole('banner')
  await expect(header.getByRole('link', { name: 'Scanwright home' })).toHaveAttribute('href', '/')
  await expect(header.getByRole('link', { name: 'Log in' })).toHaveAttribute(
    'href',
    settings.logInUrl,
  )
  await expect(header.getByRole('link', { name: 'Free sign up' })).toHaveAttribute(
    'href',
    `${settings.signUpUrl}?utm_campaign=free-edition&utm_source=mainmenu&utm_medium=website&utm_content=primary-cta&utm_term=free-sign-up`,
  )
  await expect(header.getByRole('button', { name: 'Open main menu' })).toBeHidden()

  await expect(header).toHaveCSS('backdrop-filter', 'none')
  await page.mouse.wheel(0, 900)
  await expect(header).toHaveCSS('backdrop-filter', /blur/)
  await expect(header).toHaveCSS('background-color', /\/ 0\.9\)$/)
  await expect.poll(async () => (await header.boundingBox())?.y).toBe(0)
})

test('the keyboard skips to the content, and works the dropdowns', async ({ page }) => {
  await visit(page, '/pricing')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main')).toBeFocused()

  const menu = page.getByRole('navigation', { name: 'Main' })
  const first = menu.getByRole('button').first()
  const links = menu.getByRole('listitem').first().getByRole('link')
  await first.press('Enter')
  await expectAccessible(page, 'header')
  await page.keyboard.press('Tab')
  await expect(links.first()).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(first).toBeFocused()
  await expect(links).toHaveCount(0)

  await first.press('Space')
  await links.last().press('Tab')
  await expect(first).toHaveAttribute('aria-expanded', 'false')
})

test('a dropdown opens on hover, survives the click, and closes on the way out', async ({
  page,
}) => {
  await visit(page, '/pricing')
  const menu = page.getByRole('navigation', { name: 'Main' })
  const [first, second] = [menu.getByRole('button').nth(0), menu.getByRole('button').nth(1)]
  await first.hover()
  await expect(first).toHaveAttribute('aria-expanded', 'true')
  await first.click()
  await expect(first).toHaveAttribute('aria-expanded', 'true')
  await second.hover()
  await expect(first).toHaveAttribute('aria-expanded', 'false')

  const link = menu.getByRole('link').first()
  const href = await link.getAttribute('href')
  await link.click()
  await expect(page).toHaveURL(href!)
  await expect(second).toHaveAttribute('aria-expanded', 'false')
})

test('a slow navigation shows the progress bar', async ({ page }) => {
  await visit(page, '/pricing')
  const bar = page.locator('[data-progress]')
  await page.route('**/_next/data/**', async (route) => {
    await page.locator('[data-progress=loading]').waitFor({ state: 'attached' })
    await route.continue()
  })
  await page.getByRole('link', { name: 'Ask us' }).click()
  await expect(page).toHaveURL('/contact')
  await page.unrouteAll({ behavior: 'ignoreErrors' })
  await expect(bar).toHaveCSS('height', '3px')
  await expect(bar).toHaveAttribute('data-progress', 'idle')
})

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 640 } })

  test('the main menu fills the screen, and gives the focus back', async ({ page }) => {
    await visit(page, '/pricing')
    await expectNoSidewaysScroll(page)
    await expect(page.getByRole('link', { name: 'Log in' })).toBeVisible()
    const opener = page.getByRole('button', { name: 'Open main menu' })
    const menu = page.getByRole('dialog', { name: 'Main menu' })
    await opener.press('Enter')
    expect(await menu.boundingBox()).toEqual({ x: 0, y: 0, width: 320, height: 640 })
    await menu.locator('summary').first().click()
    await expectAccessible(page, '[role=dialog]')
    await page.keyboard.press('Escape')
    await expect(opener).toBeFocused()

    await opener.click()
    await menu.getByRole('link', { name: 'Scanwright home' }).click()
    await expect(page).toHaveURL('/')
    await expect(menu).toBeHidden()
  })

  test('services pages offer an assessment in place of an account', async ({ page }) => {
    await visit(page, '/services/managed-vulnerability-assessment')
    await expect(page.getByRole('link', { name: /^(Log in|Free sign up)$/ })).toHaveCount(0)
    await page.getByRole('button', { name: 'Open main menu' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Request assessment' }).click()
    await expect(page.getByRole('dialog', { name: 'Request an assessment' })).toBeVisible()
    await expect(page.getByRole('button', { name: /Type of testing/ })).toHaveText(
      /External network/,
    )
    await expect(page.getByRole('dialog', { name: 'Main menu' })).toBeHidden()
    await expectAccessible(page, '[role=dialog]')
    await expectNoSidewaysScroll(page)
  })
})
