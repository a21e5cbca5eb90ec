import type { IncomingHttpHeaders } from 'node:http'
import { env } from '@/lib/env'

const loopbackNames = ['localhost', '127.0.0.1', '[::1]']

/** The origins that this site answers to: SITE_URL and, on loopback, its other spellings. */
export function siteOrigins(siteUrl: string = env().SITE_URL): string[] {
  const { protocol, hostname, port, origin } = new URL(siteUrl)
  if (!loopbackNames.includes(hostname)) return [origin]
  return loopbackNames.map((name) => `${protocol}//${name}${port && `:${port}`}`)
}

/** False for a name that is not ours, which is how DNS rebinding shows. */
export function isKnownHost(headers: IncomingHttpHeaders, siteUrl?: string): boolean {
  const host = headers.host?.toLowerCase()
  return siteOrigins(siteUrl).some((origin) => new URL(origin).host === host)
}

/** True when a browser says that another site made the request. Other programs say nothing. */
export function isCrossSite(headers: IncomingHttpHeaders, siteUrl?: string): boolean {
  const fetchSite = headers['sec-fetch-site']
  if (fetchSite === 'cross-site' || fetchSite === 'same-site') return true
  return headers.origin !== undefined && !siteOrigins(siteUrl).includes(headers.origin)
}
