import type { Finding } from '@/lib/scan-contract/findings'
import { mapConcurrently } from '@/scanner/net/concurrency'
import type { Test, ToolContext } from '@/scanner/tools/tool'
import type { Weakness } from '@/scanner/tools/verdict'
import { combine, judgeAnswer, record } from './check'
import { ask } from './fetch'
import { finding, table } from './finding'
import type { Page } from './page'

/** Asks for well-known paths and judges what they hold. A status alone proves nothing. */
export interface PathCheck extends Test {
  paths: string[]
  judge(page: Page): Finding[]
}

/** A check for one kind of exposed thing. `recognise` describes it without quoting secrets. */
export function exposure(
  test: Omit<PathCheck, 'judge'>,
  weakness: Weakness,
  recognise: (page: Page) => string | false,
): PathCheck {
  return {
    ...test,
    judge(page) {
      const seen = recognise(page)
      return seen ? [finding(weakness, table(['URL', 'Observed'], [[page.url.href, seen]]))] : []
    },
  }
}

/** Each check stops at the first of its paths that gives a finding. */
export async function runPathChecks(
  { net, report }: ToolContext,
  base: URL,
  checks: readonly PathCheck[],
): Promise<void> {
  await mapConcurrently(checks, 3, async (check) => {
    let judgement = combine([])
    for (const path of check.paths) {
      judgement = combine([
        judgement,
        judgeAnswer(await ask(net, new URL(path, base)), check.judge),
      ])
      if (Array.isArray(judgement) && judgement.length > 0) break
    }
    record(report, check, judgement, base)
  })
}
