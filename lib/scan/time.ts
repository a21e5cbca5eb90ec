import { fromZonedTime } from 'date-fns-tz/fromZonedTime'
import { API_TIME_ZONE } from '@/lib/scan-contract/statuses'

const HOUR_MS = 3_600_000

const wallTime = /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d+)?$/
const timeWithOffset = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)$/

const apiHour = new Intl.DateTimeFormat('en-GB', { timeZone: API_TIME_ZONE, hour: 'numeric' })

/**
 * Reads one of the API's times as milliseconds since 1970, or null if it is no time.
 * When clocks go back, an hour happens twice: the reading closest to `near` is taken.
 */
export function readApiTime(text: string | null, near: number): number | null {
  if (text === null) return null
  if (timeWithOffset.test(text)) return Date.parse(text) || null
  if (!wallTime.test(text)) return null

  const reading = fromZonedTime(text, API_TIME_ZONE).getTime()
  if (Number.isNaN(reading)) return null
  const twin = [reading - HOUR_MS, reading + HOUR_MS].find(
    (other) => apiHour.format(other) === apiHour.format(reading),
  )
  return twin !== undefined && Math.abs(twin - near) < Math.abs(reading - near) ? twin : reading
}

export function userTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone
}

export function formatTime(time: number, timeZone?: string): string {
  return new Date(time).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  })
}
