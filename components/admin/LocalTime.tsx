'use client'

import { type ReactNode, useSyncExternalStore } from 'react'

export function formatTime(time: string): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
}

const neverChanges = (): (() => void) => () => undefined

/** Empty on the server, which does not know the editor's time zone. */
export function LocalTime({ time }: { time: string }): ReactNode {
  const text = useSyncExternalStore(
    neverChanges,
    () => formatTime(time),
    () => '',
  )
  return <time dateTime={time}>{text}</time>
}
