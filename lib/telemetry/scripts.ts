import { reportError } from './report'

declare global {
  interface Window {
    dataLayer?: Record<string, unknown>[]
  }
}

export function addScript(src: string): void {
  const script = Object.assign(document.createElement('script'), { src, async: true })
  script.addEventListener('error', () =>
    reportError(new Error('A telemetry script did not load'), { src }),
  )
  document.head.append(script)
}

export function startTagManager(src: string): void {
  window.dataLayer ??= []
  window.dataLayer.push({ 'gtm.start': Date.now(), event: 'gtm.js' })
  addScript(src)
}

/** Does nothing unless the tag manager has started. */
export function tellTagManager(event: string, data: object): void {
  window.dataLayer?.push({ event, ...data })
}
