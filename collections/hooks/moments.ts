import type { CollectionAfterChangeHook, TypeWithID } from 'payload'
import { raiseContentVersionAt } from '@/lib/cache/raise'

/** Refreshes cached pages at the times when a published document starts to look different. */
export function refreshPagesAt<Document extends TypeWithID & { _status?: string | null }>(
  momentsOf: (document: Document) => (string | number | null | undefined)[],
): CollectionAfterChangeHook<Document> {
  return async ({ doc, req }) => {
    if (doc._status !== 'published') return
    for (const moment of momentsOf(doc)) {
      if (moment) await raiseContentVersionAt(req, new Date(moment))
    }
  }
}
