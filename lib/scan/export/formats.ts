import type { ScanRecord } from '@/lib/scan/records/record'
import type { Results } from '@/lib/scan/results/results'
import { isUnderWay, phaseOf } from '@/lib/scan/status'

export type Format = 'pdf' | 'json' | 'csv' | 'sarif'

/** The downloads that make sense for a scan. */
export function formatsFor({ status, raw_output }: ScanRecord, { kind }: Results): Format[] {
  const hasLines = Boolean(raw_output?.length)
  const hasResults = kind !== 'none' || hasLines
  if (isUnderWay(status) || (!hasResults && phaseOf(status) !== 'finished')) return []

  const formats: Format[] = ['pdf']
  if (hasResults) formats.push('json')
  if (kind === 'findings' || kind === 'table' || hasLines) formats.push('csv')
  if (kind === 'findings') formats.push('sarif')
  return formats
}
