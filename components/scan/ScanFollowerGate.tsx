import { type ComponentType, type ReactNode, useEffect, useState } from 'react'
import { hasPendingScans, SCAN_PENDING_EVENT } from '@/lib/scan/records/pending'
import { reportError } from '@/lib/telemetry/report'
import { loadFollower } from './follow/load-follower'

/** Loads the follower once there is a scan to follow or announce, and never for other visitors. */
export function ScanFollowerGate(): ReactNode {
  const [Follower, setFollower] = useState<ComponentType | null>(null)

  useEffect(() => {
    if (Follower) return
    function load(): void {
      loadFollower().then((loaded) => setFollower(() => loaded), reportError)
    }
    function loadIfPending(): void {
      if (hasPendingScans()) load()
    }
    const listening = new AbortController()
    window.addEventListener(SCAN_PENDING_EVENT, load, { signal: listening.signal })
    window.addEventListener('storage', loadIfPending, { signal: listening.signal })
    loadIfPending()
    return () => listening.abort()
  }, [Follower])

  return Follower && <Follower />
}
