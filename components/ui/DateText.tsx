import type { ReactNode } from 'react'

// A fixed locale and zone, so that the server and the browser print the same text.
const format = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' })

export function DateText({ date, className }: { date: string; className?: string }): ReactNode {
  return (
    <time dateTime={date} className={className}>
      {format.format(new Date(date))}
    </time>
  )
}
