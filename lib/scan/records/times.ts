import { readApiTime } from '@/lib/scan/time'
import type { ScanRecord } from './record'

export function startedAt({ info, createdAt }: ScanRecord): number {
  return readApiTime(info?.start_time ?? null, createdAt) ?? createdAt
}

export function endedAt(record: ScanRecord): number | null {
  const expected = startedAt(record) + (record.info?.duration ?? 0) * 1000
  return readApiTime(record.info?.end_time ?? null, expected)
}

export function durationSeconds(record: ScanRecord): number | null {
  const end = endedAt(record)
  return record.info?.duration ?? (end === null ? null : (end - startedAt(record)) / 1000)
}
