import { useEffect, useEffectEvent, useState } from 'react'
import { reportError } from '@/lib/telemetry/report'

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
    if (needed) load().then(setLoaded, (error: unknown) => fail(error))
  }, [load, needed])
  return loaded
}
