import { formatInTimeZone } from 'date-fns-tz'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { API_TIME_FORMAT, API_TIME_ZONE, FAILED_STATUSES } from '@/lib/scan-contract/statuses'
import { retryAfterDelay, runningDelay, waitingDelay } from '@/lib/scan/delays'
import { formatDuration } from '@/lib/scan/format'
import { scanToAnnounce, scanToFollow, stepAfterFailure, stepAfterInfo } from '@/lib/scan/machine'
import { noticeFor } from '@/lib/scan/notice'
import { decodeScanId, encodeScanId, matchScanPage, scanPath } from '@/lib/scan/paths'
import { formatTime, readApiTime } from '@/lib/scan/time'
import { record } from '@/tests/support/scans/records'

const seeded = { seed: 4 }

describe('delays', () => {
  test.each([
    [-5, 2000, 3000],
    [0, 2000, 3000],
    [1, 2000, 6000],
    [10, 2000, 15_000],
    [11, 4000, 16_000],
    [100, 22_000, 105_000],
  ])('after %i s: %i ms if waiting, %i ms if running', (seconds, waiting, running) => {
    expect([waitingDelay(seconds), runningDelay(seconds)]).toEqual([waiting, running])
  })

  test.each([
    ['30', 30_000],
    ['0', 1000],
    ['Thu, 01 Jan 1970 00:01:00 GMT', 60_000],
    ['9'.repeat(30), 86_400_000],
    ['soon', null],
    [null, null],
  ])('Retry-After %s is %s', (header, delay) => {
    expect(retryAfterDelay(header, 0)).toBe(delay)
  })
})

describe('times', () => {
  test.each([
    ['2026-01-15 12:00:00', '2026-01-15T10:00:00Z'],
    ['2026-07-15 12:00:00', '2026-07-15T09:00:00Z'],
    ['2026-07-15T12:00:00', '2026-07-15T09:00:00Z'],
    ['2026-07-15T12:00:00.000Z', '2026-07-15T12:00:00Z'],
    ['2026-07-15T12:00:00-04:00', '2026-07-15T16:00:00Z'],
  ])('%s is %s', (text, instant) => {
    expect(readApiTime(text, 0)).toBe(Date.parse(instant))
  })

  test.each([null, '', 'yesterday', '2026-13-40 12:00:00'])('%s is no time', (text) => {
    expect(readApiTime(text, 0)).toBeNull()
  })

  test.each(['2026-03-29T01:00:00Z', '2026-10-25T01:00:00Z'])(
    'every instant around the clock change at %s is read back',
    (change) => {
      const offsets = fc.integer({ min: -3 * 3600, max: 3 * 3600 })
      const readsBack = fc.property(offsets, (seconds) => {
        const instant = Date.parse(change) + seconds * 1000
        const text = formatInTimeZone(instant, API_TIME_ZONE, API_TIME_FORMAT)
        expect(readApiTime(text, instant + 90_000)).toBe(instant)
      })
      fc.assert(readsBack, seeded)
    },
  )

  test("are shown in the user's zone", () => {
    expect(formatTime(Date.UTC(2026, 0, 15, 20), 'Asia/Tokyo')).toBe('16 Jan 2026, 05:00 GMT+9')
    expect([59, 60, 75, 3660].map(formatDuration)).toEqual([
      '59 s',
      '1 min',
      '1 min 15 s',
      '1 h 1 min',
    ])
  })
})

describe('steps', () => {
  const info = { start_time: '2026-01-15 12:00:00' }
  const now = Date.parse('2026-01-15T10:00:20Z')

  test.each([
    ['not started', 6000],
    ['waiting', 6000],
    ['running', 25_000],
  ])('%s is polled again', (status, delayMs) => {
    expect(stepAfterInfo(record(1, { status, info }), now)).toEqual({ action: 'poll', delayMs })
  })

  test.each(['finished', 'stopped', ...FAILED_STATUSES, 'paused'])('%s is released', (status) => {
    expect(stepAfterInfo(record(1, { status, info }), now)).toEqual({ action: 'release' })
  })

  test('a pending stop is confirmed soon', () => {
    const stopping = record(1, { status: 'running', stopPending: true, info })
    expect(stepAfterInfo(stopping, now)).toEqual({ action: 'poll', delayMs: 2000 })
  })

  test.each([
    [404, null, { action: 'remove' }],
    [0, null, { action: 'poll', delayMs: 2000 }],
    [500, null, { action: 'poll', delayMs: 2000 }],
    [429, 9000, { action: 'poll', delayMs: 9000 }],
  ])('a failure with status %i', (status, retryAfterMs, step) => {
    expect(stepAfterFailure({ status, retryAfterMs })).toEqual(step)
  })
})

describe('the queue', () => {
  const newestFirst = (...statuses: string[]) =>
    statuses.map((status, index) => record(index + 1, { status })).reverse()

  test('follows running before waiting, then the scan on screen, then the oldest', () => {
    const records = newestFirst('waiting', 'running', 'running', 'finished')
    expect([null, 1, 3, 4].map((id) => scanToFollow(records, id)?.id)).toEqual([2, 2, 3, 2])
    expect(scanToFollow(newestFirst('finished', 'not started'), null)?.id).toBe(2)
  })

  test('announces the most recent scan, once none is under way', () => {
    expect(scanToAnnounce(newestFirst('finished', 'waiting'))).toBeNull()
    const records = [record(3, { status: 'finished', notified: true })]
    expect(scanToAnnounce(records)).toBeNull()
    expect(scanToAnnounce([...records, ...newestFirst('stopped', 'aborted')])?.id).toBe(2)
  })

  test.each([
    ['finished', 'Scan finished', 'Your scan for https://shop.example has finished successfully.'],
    ['stopped', 'Scan stopped', 'Scan stopped at 40%'],
    ...['aborted', 'auth error', 'authentication error', 'timeout', 'start error'].map((status) => [
      status,
      'Scan failed',
      `Error: ${status}`,
    ]),
    ['vpn error', 'Scan failed: vpn error', expect.any(String)],
  ])('the toast for %s', (status, title, text) => {
    expect(noticeFor(record(1, { status, info: { progress: 40 } }))).toEqual({ title, text })
  })

  test.each(['paused', 'constructor'])('%s gets no toast', (status) => {
    expect(noticeFor(record(1, { status }))).toBeNull()
  })
})

describe('links', () => {
  test('every id comes back from its link', () => {
    const toolLinks = fc.constantFrom('', '/', '/ping', '/a/b/c')
    const comesBack = fc.property(fc.maxSafeNat(), toolLinks, (id, toolLink) => {
      const path = scanPath(toolLink, id)
      expect(path).toMatch(/^(\/\w+)*\/scans\/\w{8,}$/)
      expect(matchScanPage(`${path}?from=toast`)).toEqual({ id })
    })
    fc.assert(comesBack, seeded)
  })

  test('only the one encoding of an id is read', () => {
    const isStrict = fc.property(fc.string({ unit: 'binary' }), (text) => {
      const id = decodeScanId(text)
      return id === null || encodeScanId(id) === text
    })
    fc.assert(isStrict, seeded)
    expect(decodeScanId('42')).toBeNull()
  })

  test('scan pages are told from others', () => {
    expect(
      ['/scans', '/a/scans#top', '/blog/scans-explained', '/?next=/scans'].map(matchScanPage),
    ).toEqual([{ id: null }, { id: null }, null, null])
  })
})
