/** The rules for following scans, as pure functions. `follow.ts` carries them out. */

import type { ScanCallError } from './api/call-error'
import { RETRY_DELAY_MS, runningDelay, STOPPING_DELAY_MS, waitingDelay } from './delays'
import type { ScanRecord } from './records/record'
import { startedAt } from './records/times'
import { phaseOf } from './status'

export type Step =
  | { action: 'poll'; delayMs: number }
  /** The scan has ended, and the next one may be followed. */
  | { action: 'release' }
  | { action: 'remove' }

export function stepAfterInfo(record: ScanRecord, now: number): Step {
  const phase = phaseOf(record.status)
  if (phase !== 'waiting' && phase !== 'running') return { action: 'release' }
  if (record.stopPending) return { action: 'poll', delayMs: STOPPING_DELAY_MS }
  const seconds = Math.floor((now - startedAt(record)) / 1000)
  return { action: 'poll', delayMs: (phase === 'waiting' ? waitingDelay : runningDelay)(seconds) }
}

export function stepAfterFailure(failure: Pick<ScanCallError, 'status' | 'retryAfterMs'>): Step {
  if (failure.status === 404) return { action: 'remove' }
  return { action: 'poll', delayMs: failure.retryAfterMs ?? RETRY_DELAY_MS }
}

export function bringsResults(status: string): boolean {
  return ['running', 'finished'].includes(phaseOf(status))
}

/**
 * The one scan to follow: running before waiting, then the one on screen, then the oldest.
 * Here and below, records come newest first.
 */
export function scanToFollow(
  records: readonly ScanRecord[],
  onScreenId: number | null,
): ScanRecord | null {
  for (const phase of ['running', 'waiting']) {
    const candidates = records.filter(({ status }) => phaseOf(status) === phase)
    const chosen = candidates.find(({ id }) => id === onScreenId) ?? candidates.at(-1)
    if (chosen) return chosen
  }
  return null
}

export function scanToAnnounce(records: readonly ScanRecord[]): ScanRecord | null {
  if (scanToFollow(records, null)) return null
  return records.find(({ notified }) => !notified) ?? null
}
