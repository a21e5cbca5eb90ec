import { useMemo } from 'react'
import useSWRImmutable from 'swr/immutable'
import { getOutput } from '@/lib/scan/api/calls'
import type { ScanRecord } from '@/lib/scan/records/record'
import { previousScan } from '@/lib/scan/records/select'
import { type Diff, diffResults } from '@/lib/scan/results/diff'
import { readResults, type Results } from '@/lib/scan/results/results'
import { phaseOf } from '@/lib/scan/status'
import { useScans } from './use-scans'

export interface Comparison {
  previous: ScanRecord
  diff: Diff
  /** This scan may have looked at less, so what is missing from it is not surely fixed. */
  isUneven: boolean
}

/** How a finished scan differs from the last one of its target and tool. */
export function useComparison(record: ScanRecord, results: Results): Comparison | null {
  const records = useScans()?.records ?? []
  const isComparable =
    record.complete && phaseOf(record.status) === 'finished' && results.kind !== 'none'
  const previous = isComparable ? previousScan(records, record) : null

  const { data: fetched } = useSWRImmutable(
    previous && !previous.complete ? ['scan-output', previous.id] : null,
    ([, id]) => getOutput(id),
    { errorRetryCount: 3 },
  )

  return useMemo(() => {
    if (!previous) return null
    const before = readResults(previous.complete ? previous.output : fetched)
    const diff = diffResults(before, results)
    const failedBefore = new Set(
      before.checks.filter(({ status }) => status === 'failed').map(({ name }) => name),
    )
    const isUneven =
      JSON.stringify(previous.options.params) !== JSON.stringify(record.options.params) ||
      results.checks.some(({ name, status }) => status === 'not tested' && failedBefore.has(name))
    return diff && { previous, diff, isUneven }
  }, [previous, fetched, results, record.options.params])
}
