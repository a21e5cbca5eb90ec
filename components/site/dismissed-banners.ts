import { useSyncExternalStore } from 'react'
import { reportError } from '@/lib/telemetry/report'

// public/banners.js reads the same entry before the first paint.
const STORAGE_KEY = 'dismissed-banners'
const MOST_REMEMBERED = 30

const listeners = new Set<() => void>()
let dismissed: string[] | undefined

function readStored(): string[] {
  try {
    return localStorage.getItem(STORAGE_KEY)?.split(' ') ?? []
  } catch {
    // Storage is blocked, so dismissals last until the next full page load.
    return []
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function dismissBanner(key: string): void {
  dismissed = [...new Set([...readStored(), ...(dismissed ?? []), key])].slice(-MOST_REMEMBERED)
  for (const listener of listeners) listener()
  try {
    localStorage.setItem(STORAGE_KEY, dismissed.join(' '))
  } catch (error) {
    reportError(error)
  }
}

export function useIsDismissed(key: string): boolean {
  return useSyncExternalStore(
    subscribe,
    () => (dismissed ??= readStored()).includes(key),
    () => false,
  )
}
