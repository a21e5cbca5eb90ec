import { fold } from '@/lib/text'

export const QUERY_LIMIT = 200
const QUERY_WORDS = 8

/** Documents and queries are split the same way, here, so Postgres needs no extension for accents. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** A `tsquery` that wants every word, by prefix. Only letters and digits reach it. */
export function prefixQuery(text: string): string | null {
  const words = wordsOf(text.slice(0, QUERY_LIMIT)).slice(0, QUERY_WORDS)
  return words.map((word) => (word.length > 1 ? `${word}:*` : word)).join(' & ') || null
}
