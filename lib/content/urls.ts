import { type RoutedCollection, routedCollections } from './options'

export interface Addressable {
  slug?: string | null
  path?: string | null
}

/** Where the slugs of a collection live. Null: each document holds its whole path. */
export const slugPrefixes: Record<RoutedCollection, string | null> = {
  pages: null,
  tools: null,
  docs: null,
  posts: '/blog',
  authors: '/blog/authors',
  tags: '/blog/tags',
  categories: '/blog/categories',
  jobs: '/jobs',
  webinars: '/webinars',
  'case-studies': '/case-studies',
  vulnerabilities: '/vulnerabilities-exploits',
}

export function isRouted(collection: string): collection is RoutedCollection {
  return routedCollections.some((routed) => routed === collection)
}

/** The one mapping from a document to its path on the site. */
export function documentUrl(collection: RoutedCollection, document: Addressable): string {
  const prefix = slugPrefixes[collection]
  return prefix === null ? (document.path ?? '/') : `${prefix}/${document.slug ?? ''}`
}

/** The watch page of the webinar at `path`. */
export function watchPath(path: string): string {
  return path.replace(/^\/webinars\//, '/webinars/watch/')
}

/** The webinar that a watch page belongs to. Any other path is given back as it is. */
export function watchedPath(path: string): string {
  return path.replace(/^\/webinars\/watch\//, '/webinars/')
}

/** True for a path on this site, an anchor, or an address whose protocol cannot run code. */
export function isSafeHref(href: string): boolean {
  if (/[\s\\]/.test(href)) return false
  if (/^(\/(?!\/)|#)/.test(href)) return true
  return /^(https?:\/\/[^/]|mailto:.|tel:.)/i.test(href)
}

export type Campaign = Partial<
  Record<'campaign' | 'source' | 'medium' | 'content' | 'term', string | null>
>

/** Adds `utm_` parameters to a path or an address, keeping its own query and anchor. */
export function withCampaign(href: string, campaign: Campaign): string {
  const [address = '', anchor] = href.split('#')
  const [base, query] = address.split('?')
  const parameters = new URLSearchParams(query)
  for (const [name, value] of Object.entries(campaign)) {
    if (value) parameters.set(`utm_${name}`, value)
  }
  const search = parameters.toString()
  return `${base}${search && `?${search}`}${anchor === undefined ? '' : `#${anchor}`}`
}

/** The path of a related document. Null when it is a bare id, as a draft or deleted one is. */
export function relatedUrl(
  related: { relationTo: string; value: unknown } | null | undefined,
): string | null {
  if (!related || !isRouted(related.relationTo)) return null
  return typeof related.value === 'object' && related.value !== null
    ? documentUrl(related.relationTo, related.value)
    : null
}

/** Reached only with a query that names a payment, and so kept from search engines. */
export const PAYMENT_ERROR_PATH = '/payment-error'

/** The forms and the consent panel link here. */
export const PRIVACY_POLICY_PATH = '/legal/privacy-policy'
