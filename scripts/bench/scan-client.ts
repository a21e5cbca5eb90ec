import { chromium, type Locator, type Page } from '@playwright/test'
import { scanPath } from '@/lib/scan/paths'
import { findChromium, QUIET_FLAGS } from '@/scripts/chromium'
import { subdomains } from '@/tests/support/scans/outputs'
import { ScriptedApi } from '@/tests/support/scans/scripted-api'
import { type Measurement, percentile } from './measurement'
import { withSite } from './with-site'

const SAMPLES = 20

/** From a change in the API to the page showing it. Each change follows the last at once. */
async function hintLag(page: Page, api: ScriptedApi): Promise<Measurement> {
  // After an hour the next poll is an hour away, so only hints can bring the changes.
  const id = api.add({ status: 'running', startedAt: Date.now() - 3_600_000 })
  await Promise.all([page.waitForResponse('**/events'), page.goto(scanPath('', id))])
  const lags: number[] = []
  for (let progress = 1; progress <= SAMPLES; progress++) {
    const start = performance.now()
    api.change(id, { progress })
    await page.waitForFunction(
      (shown) => document.querySelector(shown),
      `[aria-valuenow="${progress}"]`,
    )
    lags.push(performance.now() - start)
  }
  api.change(id, { status: 'finished' })
  return { name: 'Page behind the scan, p95', value: percentile(lags, 95), unit: 'ms', limit: 1000 }
}

function timeClickToPaint(button: Locator): Promise<number> {
  return button.evaluate(async (element: HTMLElement) => {
    const start = performance.now()
    element.click()
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
    return performance.now() - start
  })
}

async function largeTable(page: Page, api: ScriptedApi): Promise<Measurement[]> {
  await page.goto(scanPath('', api.add({ status: 'finished', output: subdomains(10_000) })))
  const measurements: Measurement[] = []
  for (const [action, name] of Object.entries({ Sort: 'IP address', Page: 'Next page' })) {
    const times: number[] = []
    for (let sample = 0; sample < SAMPLES; sample++) {
      times.push(await timeClickToPaint(page.getByRole('button', { name })))
    }
    const value = percentile(times, 95)
    measurements.push({ name: `${action} 10,000 results, p95`, value, unit: 'ms', limit: 200 })
  }
  return measurements
}

export async function run(): Promise<Measurement[]> {
  const api = new ScriptedApi()
  await api.listen()
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
  try {
    return await withSite(
      async (site) => {
        const page = await browser.newPage({ baseURL: site.url })
        return [await hintLag(page, api), ...(await largeTable(page, api))]
      },
      { env: { SCAN_API_URL: api.url } },
    )
  } finally {
    await browser.close()
    api.close()
  }
}
