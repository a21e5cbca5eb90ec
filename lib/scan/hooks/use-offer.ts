import { useSyncExternalStore } from 'react'
import useSWRImmutable from 'swr/immutable'
import { getOffer, type Offer } from '@/lib/scan/api/offer'

const subscribeToNothing = (): (() => void) => () => {}
const isServedLocally = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)

/**
 * What the API offers. Asking opens a session, so a visitor who only reads the page is not asked
 * for. A site on this machine asks at once, to offer itself as a first target.
 * A failure is left for the start of a scan to explain.
 */
export function useOffer(formIsInUse: boolean): Offer | undefined {
  const isLocal = useSyncExternalStore(subscribeToNothing, isServedLocally, () => false)
  const key = formIsInUse || isLocal ? 'scan-offer' : null
  return useSWRImmutable(key, getOffer, { shouldRetryOnError: false }).data
}
