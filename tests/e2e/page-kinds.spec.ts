import { expectAccessible, expectNoSidewaysScroll } from '@/tests/support/accessibility'
import { expect, test } from '@/tests/support/fixtures'
import { visit } from '@/tests/support/hydration'
import { budgets, weighLoad } from '@/tests/support/page-weight'
import { pageKinds } from './required-paths'

for (const path of new Set([...pageKinds, ...budgets.map((budget) => budget.path)])) {
  const budget = budgets.find((one) => one.path === path)
  const size = budget ? 'stays within its size budget, ' : ''

  test(`${path} ${size}is accessible, fits 320 px and logs no error`, async ({ page }) => {
    const errors: string[] = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => {
      const isOwn404 =
        message.location().url.endsWith('/no-such-page') && message.text().includes('404')
      if (message.type() === 'error' && !isOwn404) errors.push(message.text())
    })

    if (budget) {
      const weight = await weighLoad(page, path)
      expect(weight.scripts).toBeGreaterThan(100)
      // Whole kilobytes, as the hashed names of chunks move a size by a few bytes.
      expect(Math.round(weight.scripts)).toBeLessThanOrEqual(budget.scripts)
      if (budget.total) expect(weight.total).toBeLessThanOrEqual(budget.total)
    } else {
      await visit(page, path)
    }

    await expectAccessible(page)
    await page.setViewportSize({ width: 320, height: 640 })
    await expectNoSidewaysScroll(page)
    expect(errors).toEqual([])
  })
}
