import { readFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import { scanPath } from '@/lib/scan/paths'
import { RECORD_KEY_PREFIX } from '@/lib/scan/records/pending'
import type { ScanRecord } from '@/lib/scan/records/record'
import { expectAccessible, expectNoSidewaysScroll } from '@/tests/support/accessibility'
import { test as base, expect } from '@/tests/support/fixtures'
import { WEBSITE_SCANNER } from './records'
import { ScriptedApi, type ScriptedScan } from './scripted-api'

export { expect }

/** Tests of a site whose `SCAN_API_URL` is a scripted API. An error in a page fails them. */
export const test = base.extend<{ api: ScriptedApi }, { scriptedApi: ScriptedApi }>({
  scriptedApi: [
    async ({ browserName: _ }, use) => {
      const api = new ScriptedApi()
      await api.listen()
      await use(api)
      api.close()
    },
    { scope: 'worker' },
  ],
  siteEnv: ({ scriptedApi }, use) => use({ SCAN_API_URL: scriptedApi.url }),
  api: [
    async ({ scriptedApi, context }, use) => {
      const errors: Error[] = []
      context.on('weberror', (event) => errors.push(event.error()))
      scriptedApi.reset()
      await use(scriptedApi)
      expect(errors).toEqual([])
    },
    { auto: true },
  ],
})

export const pathOf = (id: number) => scanPath(WEBSITE_SCANNER.toolLink, id)
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name })
export const toasts = (page: Page) => page.getByLabel('Scan notifications').getByRole('alert')
export const statusOf = (page: Page) => page.getByText(/^Scan status:/)

/** Opens a tool's page, and waits until its form is live. */
export async function openForm(page: Page, path = WEBSITE_SCANNER.toolLink) {
  const asked = page.waitForResponse('**/api/auth/tools')
  await page.goto(path)
  await asked
}

export async function submitScan(page: Page, target?: string) {
  if (target !== undefined) await page.getByRole('textbox', { name: 'Target' }).fill(target)
  await page.getByLabel('permission to test').check()
  await button(page, 'Start scan').click()
}

/** Makes a scan on the API alone, and opens its link. */
export async function openScan(page: Page, api: ScriptedApi, scan: Partial<ScriptedScan>) {
  const id = api.add(scan)
  await page.goto(pathOf(id))
  await expect(statusOf(page)).toContainText(scan.status ?? 'waiting')
  return id
}

/** Puts records, or any text under an id, in the browser's storage. */
export async function storeRecords(page: Page, records: (ScanRecord | [number, string])[]) {
  const entries = records.map((entry) =>
    Array.isArray(entry) ? entry : [entry.id, JSON.stringify(entry)],
  )
  await page.goto('/robots.txt')
  await page.evaluate(
    (stored) => Object.assign(localStorage, stored),
    Object.fromEntries(entries.map(([id, text]) => [`${RECORD_KEY_PREFIX}${id}`, text])),
  )
}

/** Moves an installed clock on in steps, until the text shows. */
export async function advanceUntil(locator: Locator, text: string, stepMs = 3000) {
  await expect(async () => {
    await locator.page().clock.fastForward(stepMs)
    await expect(locator).toContainText(text, { timeout: 200 })
  }).toPass({ intervals: [0], timeout: 30_000 })
}

export async function download(page: Page, format: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, `Download ${format}`).click(),
  ])
  const path = await file.path()
  return { name: file.suggestedFilename(), path, text: await readFile(path, 'utf8') }
}

export async function expectAccessibleOnPhone(page: Page) {
  await page.setViewportSize({ width: 375, height: 700 })
  await expectNoSidewaysScroll(page)
  await expectAccessible(page, 'main')
}
