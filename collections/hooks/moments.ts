import type { CollectionAfterChangeHook, TypeWithID } from 'payload'
import { raiseContentVersionAt } from '@/lib/cache/raise'
import { readWholeRow } from './live-row'

/** Refreshes cached pages at the times when a published document starts to look different. */
export function refreshPagesAt<Document extends TypeWithID & { _status?: string | null }>(
  momentsOf: (document: Document) => (string | number | null | undefined)[],
): CollectionAfterChangeHook<Document> {
  return async ({ collection, data, doc, req }) => {
    if (data._status !== 'published') return
    const row = await readWholeRow<Document>(req, collection.slug, doc.id)
    for (const moment of row ? momentsOf(row) : []) {
      if (moment) await raiseContentVersionAt(req, new Date(moment))
    }
  }
}
