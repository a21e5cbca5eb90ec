import Router from 'next/router'
import { trackEvent } from './report'
import { addScript, startTagManager, tellTagManager } from './scripts'
import { scrubText } from './scrub'
import type { TelemetrySettings } from './settings'

function trackPageViews(): void {
  let referrer = scrubText(document.referrer)
  let lastPath: string | undefined
  function track(): void {
    if (location.pathname === lastPath) return
    lastPath = location.pathname
    const address = scrubText(location.origin + location.pathname + location.search)
    tellTagManager('page_view', {
      page_title: document.title,
      page_location: address,
      page_path: scrubText(lastPath),
      page_referrer: referrer,
    })
    trackEvent('Page view')
    referrer = address
  }
  // The title changes just after the route does.
  Router.events.on('routeChangeComplete', () => setTimeout(track))
  track()
}

/** Starts all that needs consent. Gives the way to withdraw it. */
export async function startAnalytics(settings: TelemetrySettings): Promise<() => void> {
  if (settings.tagManagerScript) startTagManager(settings.tagManagerScript)
  if (settings.speedInsightsScript) addScript(settings.speedInsightsScript)
  const sdk = typeof window !== 'undefined' && settings.posthog ? await import('./posthog') : null
  if (settings.posthog) sdk?.startPosthog(settings.posthog)
  trackPageViews()
  return () => {
    sdk?.stopPosthog()
    // A third party's script cannot be unloaded.
    location.reload()
  }
}
