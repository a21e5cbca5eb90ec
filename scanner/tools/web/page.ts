import type { Markup } from './markup'

/** One HTTP response, as the checks see it. */
export interface Page {
  url: URL
  status: number
  statusText: string
  headers: Headers
  body: string
  bytes: number
  /** Why `body` is not the whole body, if it is not. */
  cutShort: string | null
}

export interface Document extends Page {
  /** Null when the response is not HTML, or could not be parsed. */
  markup: Markup | null
}

export function isSuccess({ status }: Page): boolean {
  return status >= 200 && status < 300
}

export function isHtml({ headers, body }: Page): boolean {
  const type = headers.get('content-type')
  return type ? /html/i.test(type) : /^\s*<(!doctype html|html|head|body)/i.test(body.slice(0, 512))
}

export function isHttps({ url }: { url: URL }): boolean {
  return url.protocol === 'https:'
}

/** The body as JSON, or undefined if it is something else. */
export function jsonOf({ body }: Page): unknown {
  try {
    return JSON.parse(body)
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

/** The folder that a URL names: /blog gives /blog/, and /blog/index.php gives /blog/ too. */
export function folderOf(url: URL): URL {
  const namesFile = /\.[a-z]\w{1,4}$/i.test(url.pathname)
  const path = namesFile ? url.pathname.replace(/[^/]*$/, '') : url.pathname.replace(/\/?$/, '/')
  return new URL(url.origin + path)
}

/** A URL's host as `Net` takes it: an IPv6 address has no brackets. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '')
}
