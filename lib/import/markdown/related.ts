import type { Payload } from 'payload'
import { findId } from '@/lib/seed/to-document'
import { slugify } from '@/lib/text'
import type { Article } from './article'
import { type Receipt, saveWithReceipt } from './receipts'

type Related = 'authors' | 'categories' | 'tags'

/** Publishes a draft that an import made and nobody has changed. An editor's draft stays one. */
async function publishIfImported(
  payload: Payload,
  collection: Related,
  id: number,
  key: string,
): Promise<void> {
  const receipt = await payload.kv.get<Receipt>(key)
  if (receipt?.id !== id) return
  const latest = await payload.findByID({ collection, id, draft: true, trash: true, depth: 0 })
  if (latest._status === 'draft' && latest.updatedAt === receipt.updatedAt) {
    await payload.update({ collection, id, data: { _status: 'published' }, depth: 0 })
  }
}

async function relatedId(
  payload: Payload,
  collection: Related,
  name: string,
  draft: boolean,
): Promise<number> {
  const isAuthor = collection === 'authors'
  const key = `import:${collection}:${slugify(name)}`
  const known =
    (await findId(payload, collection, 'slug', slugify(name))) ??
    (await findId(payload, collection, isAuthor ? 'name' : 'title', name))
  if (known !== null) {
    if (!draft) await publishIfImported(payload, collection, known, key)
    return known
  }
  const _status = draft ? ('draft' as const) : ('published' as const)
  const data = { ...(isAuthor ? { name } : { title: name }), _status }
  return saveWithReceipt(payload, { key }, (req) => payload.create({ collection, data, req }))
}

/**
 * Authors and topics are found by slug or by name, and created if there are none. Each has a public
 * page, so those that only drafts name are drafts too.
 */
export async function relatedIds(
  payload: Payload,
  collection: Related,
  article: Article,
): Promise<number[]> {
  const ids = new Set<number>()
  for (const name of article[collection]) {
    ids.add(await relatedId(payload, collection, name, article.draft))
  }
  return [...ids]
}
