import { isDocumentEvent, ready } from '@payloadcms/live-preview'
import Router from 'next/router'
import { type ReactNode, useEffect } from 'react'
import { reportError } from '@/lib/telemetry/report'

/** Marks the page as a draft, and reloads its data whenever the admin around it has saved. */
export function PreviewBar(): ReactNode {
  useEffect(() => {
    const serverURL = window.location.origin
    function refresh(event: MessageEvent): void {
      if (!isDocumentEvent(event, serverURL)) return
      Router.replace(window.location.pathname, undefined, { scroll: false }).catch(reportError)
    }
    window.addEventListener('message', refresh)
    ready({ serverURL })
    return () => window.removeEventListener('message', refresh)
  }, [])

  return (
    <p
      role="note"
      className="pointer-events-none fixed bottom-4 left-1/2 z-60 -translate-x-1/2 rounded-full bg-signal px-4 py-2 text-sm whitespace-nowrap text-navy-950 shadow-float"
    >
      <strong className="font-semibold">Draft preview.</strong> The live site may differ.
    </p>
  )
}
