import { type Csp, Version } from 'csp_evaluator/dist/csp.js'
import { CspParser } from 'csp_evaluator/dist/parser.js'
import type { Document } from '@/scanner/tools/web/page'

export interface Policy {
  text: string
  deliveredBy: 'header' | 'meta'
  /** Without the sources that a nonce, a hash or 'strict-dynamic' makes a browser ignore. */
  effective: Csp
}

const FALLBACKS = {
  'script-src-elem': ['script-src', 'default-src'],
  'script-src-attr': ['script-src', 'default-src'],
  'script-src': ['default-src'],
  'object-src': ['default-src'],
  'base-uri': [],
  'frame-ancestors': [],
  'upgrade-insecure-requests': [],
}

export type Directive = keyof typeof FALLBACKS

/** Every policy that a browser enforces. Repeated headers arrive joined by commas. */
export function enforcedPolicies({ headers, markup }: Document): Policy[] {
  const header = headers.get('content-security-policy') ?? ''
  const tags = (markup?.metas ?? []).filter(
    (meta) => meta.isPragma && meta.inHead && meta.name === 'content-security-policy',
  )
  return [
    ...header.split(',').map((text) => toPolicy(text, 'header')),
    ...tags.flatMap((tag) => tag.content.split(',')).map((text) => toPolicy(text, 'meta')),
  ].filter((policy) => Object.keys(policy.effective.directives).length > 0)
}

/** The sources that govern a directive, or null where the policy leaves it unrestricted. */
export function sourcesOf(policy: Policy, directive: Directive): string[] | null {
  if (directive === 'frame-ancestors' && policy.deliveredBy === 'meta') return null
  const { directives } = policy.effective
  return [directive, ...FALLBACKS[directive]].map((name) => directives[name]).find(Boolean) ?? null
}

/** A browser permits something only if every policy does. */
export function allPermit(policies: Policy[], directive: Directive, source: RegExp): boolean {
  return policies.every(
    (policy) => sourcesOf(policy, directive)?.some((value) => source.test(value)) ?? true,
  )
}

/** Sources that match any host on the web: `*`, `https:`, `https://*` and the like. */
export const ANY_HOST = /^(https?:|(https?:\/\/)?\*(:(\*|80|443))?\/?)$/i

export function describePolicies(policies: Policy[]): string {
  return policies
    .map(({ text, deliveredBy }) => (deliveredBy === 'meta' ? `${text} (meta tag)` : text))
    .join(', ')
}

function toPolicy(text: string, deliveredBy: Policy['deliveredBy']): Policy {
  const effective = new CspParser(text).csp.getEffectiveCsp(Version.CSP3)
  return { text: text.trim(), deliveredBy, effective }
}
