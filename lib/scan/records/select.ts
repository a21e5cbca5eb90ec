import { isUnderWay, phaseOf } from '@/lib/scan/status'
import type { ScanRecord } from './record'
import { endedAt } from './times'

const DAY_MS = 24 * 3_600_000

export interface RecordFilter {
  text: string
  /** A tool page's path, or empty for all tools. */
  toolLink: string
  /** A phase, `active`, `last-day`, or empty for all scans. */
  view: string
}

export function finishedInLastDay(record: ScanRecord, now: number): boolean {
  const end = endedAt(record)
  return phaseOf(record.status) === 'finished' && end !== null && now - end <= DAY_MS
}

function isInView(record: ScanRecord, view: string, now: number): boolean {
  if (view === 'last-day') return finishedInLastDay(record, now)
  if (view === 'active') return isUnderWay(record.status)
  return view === '' || view === phaseOf(record.status)
}

export function filterRecords(
  records: readonly ScanRecord[],
  { text, toolLink, view }: RecordFilter,
  now: number,
): ScanRecord[] {
  const wanted = text.trim().toLowerCase()
  return records.filter(
    (record) =>
      record.target.initial.toLowerCase().includes(wanted) &&
      (toolLink === '' || record.options.toolLink === toolLink) &&
      isInView(record, view, now),
  )
}

/** The last finished scan of the same target and tool. Records come newest first. */
export function previousScan(records: readonly ScanRecord[], scan: ScanRecord): ScanRecord | null {
  const previous = records.find(
    ({ createdAt, status, target, options }) =>
      createdAt < scan.createdAt &&
      phaseOf(status) === 'finished' &&
      target.initial === scan.target.initial &&
      options.toolId === scan.options.toolId &&
      // The TCP and UDP port scanners share an id, but their results cannot be compared.
      options.toolLink === scan.options.toolLink,
  )
  return previous ?? null
}
