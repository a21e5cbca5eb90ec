import { useEffect, useEffectEvent, useState } from 'react'
import { reportError } from '@/lib/telemetry/report'

/** Headless UI does this itself, but only for an opener that got the focus after it was loaded. */
function returnFocus(opener: Element | null): void {
  if (opener instanceof HTMLElement && document.activeElement === document.body) {
    opener.focus({ preventScroll: true })
  }
}

/**
 * Loads a module the first time that it is needed. Unlike `lazy`, a failed download does not take
 * the page down: `onFailure` runs, and the next need tries again.
 */
export function useOnDemand<Module>(
  load: () => Promise<Module>,
  needed: boolean,
  onFailure: () => void,
): Module | null {
  const [loaded, setLoaded] = useState<Module | null>(null)
  const fail = useEffectEvent((error: unknown) => {
    reportError(error)
    onFailure()
  })
  useEffect(() => {
    if (!needed) return
    const opener = document.activeElement
    load().then(setLoaded, (error: unknown) => fail(error))
    return () => void requestAnimationFrame(() => returnFocus(opener))
  }, [load, needed])
  return loaded
}
