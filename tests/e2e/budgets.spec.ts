import { expect, test } from '@/tests/support/fixtures'
import { budgets, weighPage } from '@/tests/support/page-weight'

for (const { path, scripts, reached = scripts, total } of budgets) {
  test(`${path} stays within its size budget`, async ({ browser, site }) => {
    const weight = await weighPage(browser, site.url + path)
    expect(weight.scripts).toBeGreaterThan(100)
    expect(weight.scripts).toBeLessThanOrEqual(reached)
    if (total) expect(weight.total).toBeLessThanOrEqual(total)
  })
}
