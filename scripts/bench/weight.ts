import { chromium } from '@playwright/test'
import { findChromium, QUIET_FLAGS } from '@/scripts/chromium'
import { crawl, sitemapPaths } from '@/tests/support/crawl'
import { budgets, weighPage } from '@/tests/support/page-weight'
import type { Measurement } from './measurement'
import { withSite } from './with-site'

export function run(): Promise<Measurement[]> {
  return withSite(async (site) => {
    const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
    const measurements: Measurement[] = []
    for (const { path, scripts, total } of budgets) {
      const weight = await weighPage(browser, site.url + path)
      measurements.push({
        name: `JavaScript of ${path}`,
        value: weight.scripts,
        unit: 'kB',
        limit: scripts,
      })
      if (total)
        measurements.push({
          name: `First load of ${path}`,
          value: weight.total,
          unit: 'kB',
          limit: total,
        })
    }
    await browser.close()

    const pages = [...(await crawl(site.url, await sitemapPaths(site.url))).values()]
    const sizes = pages.map(({ elements }) =>
      Buffer.byteLength(
        elements?.find(({ attributes }) => attributes.id === '__NEXT_DATA__')?.text ?? '',
      ),
    )
    return [
      ...measurements,
      {
        name: 'Largest page data, not compressed',
        value: Math.max(...sizes) / 1000,
        unit: 'kB',
        limit: 64,
      },
    ]
  })
}
