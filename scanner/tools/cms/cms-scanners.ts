import { z } from 'zod'
import { TARGET_KINDS } from '@/lib/scan-contract/target'
import { TOOL_IDS, type ToolId } from '@/lib/scan-contract/tool-ids'
import { mapConcurrently } from '@/scanner/net/concurrency'
import { defineTool, type Tool } from '@/scanner/tools/tool'
import { judgeAt, skip } from '@/scanner/tools/web/check'
import { ask } from '@/scanner/tools/web/fetch'
import { runPathChecks } from '@/scanner/tools/web/path-check'
import { openSite, REACH } from '@/scanner/tools/web/site'
import { components, detection, disclosure, support } from './checks'
import { drupal } from './drupal'
import { identify, rootOf } from './identify'
import { joomla } from './joomla'
import type { Product } from './product'
import { sharepoint } from './sharepoint'
import { wordpress } from './wordpress'

const DETAILS = [disclosure, support, components]

function scannerFor(id: ToolId, product: Product): Tool<unknown, 'findings'> {
  const { name } = product.fingerprint
  const productTests = [...DETAILS, ...product.checks]
  return defineTool({
    id,
    name: `${name} scanner`,
    targetKinds: TARGET_KINDS,
    params: z.strictObject({}),
    output: 'findings',
    async run(context) {
      const { net, report } = context
      report.plan([REACH, detection, ...productTests])
      const site = await openSite(context)
      if (site.obstacle) return skip(report, [detection, ...productTests], site.obstacle)

      const root = rootOf(product, site)
      const paths = Object.keys(product.files)
      const files = await mapConcurrently(paths, 3, (path) => ask(net, new URL(path, root)))
      const installation = identify(product, site.home, files)
      const judge = judgeAt(report, root)
      judge(detection, installation)
      if (!installation.seen) return skip(report, productTests, `${name} was not recognised.`)

      for (const check of DETAILS) judge(check, installation)
      await runPathChecks(context, root, product.checks)
    },
  })
}

export const wordpressScanner = scannerFor(TOOL_IDS.wordpressScanner, wordpress)
export const drupalScanner = scannerFor(TOOL_IDS.drupalScanner, drupal)
export const joomlaScanner = scannerFor(TOOL_IDS.joomlaScanner, joomla)
export const sharepointScanner = scannerFor(TOOL_IDS.sharepointScanner, sharepoint)
