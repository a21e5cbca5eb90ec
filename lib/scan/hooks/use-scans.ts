import { useSyncExternalStore } from 'react'
import { scanStore } from '@/lib/scan/records/browser-store'
import type { StoreState } from '@/lib/scan/records/store'

const subscribe = (listener: () => void): (() => void) => scanStore().subscribe(listener)
const getState = (): StoreState => scanStore().getState()

/** This browser's scans. Null on the server and during hydration. */
export function useScans(): StoreState | null {
  return useSyncExternalStore(subscribe, getState, () => null)
}
