import type { ReactNode } from 'react'

/**
 * As 8 Sep 2026, in UTC, so that the server and the browser print the same text. The first use of
 * `Intl` on a page would block it for tens of milliseconds.
 */
function dayFirst(date: string): string {
  const [, day, month, year] = new Date(date).toUTCString().split(' ')
  return `${Number(day)} ${month} ${year}`
}

export function DateText({ date, className }: { date: string; className?: string }): ReactNode {
  return (
    <time dateTime={date} className={className}>
      {dayFirst(date)}
    </time>
  )
}
