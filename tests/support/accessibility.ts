import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

/** Checks the page as it is now, or only the part that `selector` names. */
export async function expectAccessible(page: Page, selector = 'html'): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .include(selector)
    .withTags(WCAG_22_AA)
    .analyze()
  const problems = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  expect(problems).toEqual([])
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const excess = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  )
  expect(excess, `${page.url()} scrolls sideways`).toBe(0)
}
