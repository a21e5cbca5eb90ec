import { useSyncExternalStore } from 'react'

export interface FlagState {
  values: Record<string, string | boolean>
  payloads: Record<string, unknown>
}

const NO_FLAGS: FlagState = { values: {}, payloads: {} }
let flags = NO_FLAGS
const watchers = new Set<() => void>()

function watch(notify: () => void): () => void {
  watchers.add(notify)
  return () => watchers.delete(notify)
}

/** An experiment's control group has a value too, but sees the site as it was. */
export function isOn(value: unknown): boolean {
  return Boolean(value) && value !== 'control'
}

export function setFlags(next: FlagState): void {
  flags = next
  for (const notify of watchers) notify()
}

/** Empty until analytics has loaded, so every flag starts off. */
export function useFlags(): FlagState {
  return useSyncExternalStore(
    watch,
    () => flags,
    () => NO_FLAGS,
  )
}
