import type { ScanRecord } from '@/lib/scan/records/record'
import type { Results } from '@/lib/scan/results/results'
import { isUnderWay, phaseOf } from '@/lib/scan/status'

export type Format = 'pdf' | 'json' | 'csv' | 'sarif'

function isEmpty(results: Results): boolean {
  if (results.kind === 'findings') return results.findings.length === 0
  return results.kind === 'table' ? results.table.rows.length === 0 : results.kind === 'none'
}

/** The downloads that make sense for a scan. */
export function formatsFor({ status, raw_output }: ScanRecord, results: Results): Format[] {
  const { kind } = results
  const hasLines = Boolean(raw_output?.length)
  const foundNothing = isEmpty(results) && !hasLines
  if (isUnderWay(status) || (foundNothing && phaseOf(status) !== 'finished')) return []

  const formats: Format[] = ['pdf']
  if (kind !== 'none' || hasLines) formats.push('json')
  if (kind === 'findings' || kind === 'table' || hasLines) formats.push('csv')
  if (kind === 'findings') formats.push('sarif')
  return formats
}
