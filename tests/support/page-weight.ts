import { gzipSync } from 'node:zlib'
import type { Browser, Page, Response } from '@playwright/test'

const POST = '/blog/roll-out-a-content-security-policy-without-breaking-the-site'

/**
 * In gzipped kilobytes. Pages with a scan form may load more JavaScript.
 */
export const budgets: { path: string; scripts: number; total?: number }[] = [
  { path: '/', scripts: 175, total: 260 },
  { path: '/website-vulnerability-scanning/website-scanner', scripts: 175 },
  { path: '/scans', scripts: 175 },
  { path: POST, scripts: 140, total: 260 },
  { path: '/blog', scripts: 140 },
  { path: '/pricing', scripts: 140 },
  { path: '/alltools', scripts: 140 },
  { path: '/contact', scripts: 140 },
  { path: '/docs/api/v2', scripts: 140 },
  { path: '/vulnerabilities-exploits', scripts: 140 },
]

/** What a first visit downloads before any interaction, in gzipped kilobytes. */
export async function weighLoad(page: Page, url: string) {
  const responses: Response[] = []
  page.on('response', (response) => responses.push(response))
  // The page asks for the build's id a second after it has hydrated.
  await Promise.all([page.waitForResponse('**/api/build?*'), page.goto(url)])

  const weight = { scripts: 0, total: 0 }
  for (const response of [...responses]) {
    if (response.status() !== 200 || response.request().resourceType() === 'fetch') continue
    const kilobytes = gzipSync(await response.body()).length / 1000
    weight.total += kilobytes
    if (response.request().resourceType() === 'script') weight.scripts += kilobytes
  }
  return weight
}

export async function weighPage(browser: Pick<Browser, 'newPage'>, url: string) {
  const page = await browser.newPage()
  const weight = await weighLoad(page, url)
  await page.close()
  return weight
}
