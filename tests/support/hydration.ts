import type { Page } from '@playwright/test'

/** Opens a page and waits until it answers to clicks and keys. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path)
  // Next mounts its route announcer in an effect that runs after those of the page.
  await page.locator('next-route-announcer').waitFor({ state: 'attached' })
}
