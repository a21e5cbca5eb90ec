import Router from 'next/router'
import type { MouseEvent } from 'react'
import { reportError } from '@/lib/telemetry/report'
import { isPageHref } from './href'

/** The not-found page is outside the Pages Router, and has no router to ask. */
function isRoutable(href: string): boolean {
  return Router.router !== null && isPageHref(href)
}

/** Follows a link inside the app, unless a held key asks the browser for something else. */
export function navigateOnClick(event: MouseEvent, href: string, scroll = true): void {
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey
  if (modified || event.defaultPrevented || !isRoutable(href)) return
  event.preventDefault()
  Router.push(href, undefined, { scroll }).catch(reportError)
}

export function prefetch(href: string): void {
  if (isRoutable(href)) Router.prefetch(href, href, { priority: true }).catch(reportError)
}
