import type { ReactNode } from 'react'

// A fixed locale and zone, so that the server and the browser print the same text.
const format = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' })

/** As 8 Sep 2026. The British locale would do this, but runtimes differ on Sep and Sept. */
function dayFirst(date: string): string {
  return format.format(new Date(date)).replace(/(\w+) (\d+),/, '$2 $1')
}

export function DateText({ date, className }: { date: string; className?: string }): ReactNode {
  return (
    <time dateTime={date} className={className}>
      {dayFirst(date)}
    </time>
  )
}
