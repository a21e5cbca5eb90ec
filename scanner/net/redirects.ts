import { getDomain } from 'tldts'
import { CookieJar } from 'tough-cookie'
import { NetError } from './errors'
import { exchangeHttp, type HttpTransport } from './http-exchange'
import type { HttpHop, HttpOptions, HttpResponse } from './types'

const MAX_REDIRECTS = 10
const REDIRECT_STATUSES = [301, 302, 303, 307, 308]

/** A host's registered domain, or its address. Each tenant of a hosting domain is a site. */
export function siteOf(host: string): string {
  return getDomain(host, { allowPrivateDomains: true }) ?? host
}

export function isSameDomain(host: string, other: string): boolean {
  return siteOf(host) === siteOf(other)
}

export async function fetchFollowing(
  transport: HttpTransport,
  start: URL,
  options: HttpOptions,
): Promise<HttpResponse> {
  if (!isHttp(start)) throw new NetError('protocol', `${start.protocol} is not a web address.`)
  const { redirects: rule = 'same_domain' } = options
  const redirects: HttpHop[] = []
  // Some sites set a cookie and redirect to the same URL. That is a loop only if it repeats.
  const jar = new CookieJar()
  const asked = new Set<string>()
  let url = start

  for (;;) {
    const cookie = jar.getCookieStringSync(url.href)
    const question = `${url.href} ${cookie}`
    if (asked.has(question) || redirects.length > MAX_REDIRECTS) {
      throw new NetError('redirect-loop', `${start.href} is caught in a redirect loop.`)
    }
    asked.add(question)
    const response = await exchangeHttp(transport, url, {
      ...options,
      virtualHost: url.hostname === start.hostname ? options.virtualHost : undefined,
      headers: { ...options.headers, ...(cookie && { Cookie: cookie }) },
    })

    const next = destinationOf(response)
    if (!next) return { ...response, redirects }
    const staysHome = isHttp(next) && isSameDomain(next.hostname, start.hostname)
    const follows = rule === 'any' ? isHttp(next) : rule === 'same_domain' && staysHome
    if (!follows) return { ...response, redirects, offsiteRedirect: staysHome ? null : next }
    for (const line of response.headerValues('set-cookie')) {
      jar.setCookieSync(line, url.href, { ignoreError: true })
    }
    redirects.push(response)
    url = next
  }
}

function destinationOf(hop: HttpHop): URL | null {
  // Node reads header bytes as Latin-1; browsers read a Location as UTF-8.
  const location = Buffer.from(hop.header('location') ?? '', 'latin1').toString()
  if (!REDIRECT_STATUSES.includes(hop.status) || !location) return null
  const url = URL.parse(location, hop.url.href)
  return url && Object.assign(url, { username: '', password: '', hash: '' })
}

function isHttp(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:'
}
