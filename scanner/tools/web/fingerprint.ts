import type { Document } from './page'

/** Signs of a product. The first group that a pattern captures is the product's version. */
export interface Fingerprint {
  name: string
  headers?: Record<string, RegExp>
  cookie?: RegExp
  generator?: RegExp
  /** Matched against the URL of each script, style sheet, frame and image. */
  resource?: RegExp
  html?: RegExp
}

export interface Sighting {
  version: string | null
  clues: string[]
}

const MAX_CLUE_LENGTH = 160

/** How a page gives a product away, or null if it does not. */
export function sight(fingerprint: Fingerprint, page: Document): Sighting | null {
  const { headers = {}, cookie, generator, resource, html } = fingerprint
  const cookies = page.headers.getSetCookie().map((line) => line.replace(/[=;].*/, '').trim())
  const generators = page.markup?.metas.filter((meta) => meta.name === 'generator') ?? []
  const resources = page.markup?.resources.map(({ url }) => url.origin + url.pathname) ?? []

  const matches = [
    ...Object.entries(headers).map(([name, pattern]) =>
      firstMatch(`Header ${name}`, pattern, [page.headers.get(name)]),
    ),
    firstMatch('Cookie', cookie, cookies),
    firstMatch(
      'Generator tag',
      generator,
      generators.map((meta) => meta.content),
    ),
    firstMatch('Resource', resource, resources),
    firstMatch('Markup', html, [html?.exec(page.markup ? page.body : '')?.[0]]),
  ].filter((match) => match !== null)

  if (matches.length === 0) return null
  return {
    version: matches.map((match) => match.version).find(Boolean) ?? null,
    clues: matches.map((match) => match.clue),
  }
}

function firstMatch(
  place: string,
  pattern: RegExp | undefined,
  texts: (string | null | undefined)[],
): { clue: string; version: string | undefined } | null {
  for (const text of texts) {
    const match = text == null ? null : pattern?.exec(text)
    if (match) return { clue: `${place}: ${text}`.slice(0, MAX_CLUE_LENGTH), version: match[1] }
  }
  return null
}
