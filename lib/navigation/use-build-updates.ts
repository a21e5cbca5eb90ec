import Router from 'next/router'
import { useEffect } from 'react'

const FIRST_POLL_MS = 1000
const POLL_MS = 5 * 60_000

async function isOutdated(): Promise<boolean> {
  // Being offline says nothing of the build; the next poll asks again.
  const response = await fetch(`/api/build?t=${Date.now()}`).catch(() => null)
  if (!response?.ok) return false
  const { id }: { id: string } = await response.json()
  return id !== window.__NEXT_DATA__.buildId
}

/** Turns a navigation into a full load after a new release. */
export function useBuildUpdates(): void {
  useEffect(() => {
    let outdated = false
    const poll = async (): Promise<void> => {
      outdated ||= await isOutdated()
    }
    const onStart = (url: string): void => {
      if (outdated) window.location.assign(url)
    }
    const first = setTimeout(poll, FIRST_POLL_MS)
    const later = setInterval(poll, POLL_MS)
    Router.events.on('routeChangeStart', onStart)
    return () => {
      clearTimeout(first)
      clearInterval(later)
      Router.events.off('routeChangeStart', onStart)
    }
  }, [])
}
