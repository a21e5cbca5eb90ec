import type { Payload, TypedUser } from 'payload'
import { markdownToLexical } from '@/lib/rich-text/from-markdown'
import { proseOf } from '@/lib/search/prose'
import { findId } from '@/lib/seed/to-document'
import { shorten, slugify } from '@/lib/text'
import type { Article } from './article'
import { linkToUploads, type LocalImage, uploadImage } from './images'

interface Writer {
  payload: Payload
  user?: TypedUser
}

export interface Saved {
  id: number
  updatedAt: string
}

/** Authors and topics are found by slug or by name, and created if there are none. */
async function relatedIds(
  payload: Payload,
  collection: 'authors' | 'categories' | 'tags',
  names: string[],
): Promise<number[]> {
  const ids = new Set<number>()
  for (const name of names) {
    const isAuthor = collection === 'authors'
    const known =
      (await findId(payload, collection, 'slug', slugify(name))) ??
      (await findId(payload, collection, isAuthor ? 'name' : 'title', name))
    const data = { ...(isAuthor ? { name } : { title: name }), _status: 'published' as const }
    ids.add(known ?? (await payload.create({ collection, data })).id)
  }
  return [...ids]
}

async function openingOf(markdown: string): Promise<string> {
  const { root } = await markdownToLexical(markdown)
  return shorten(proseOf(root.children.find(({ type }) => type === 'paragraph')).join(''), 200)
}

/** Creates the post or doc, or replaces the one with `id`. */
export async function saveArticle(
  { payload, user }: Writer,
  article: Article,
  images: LocalImage[],
  id?: number,
): Promise<Saved> {
  const media = new Map<string, number>()
  for (const image of images) media.set(image.url, await uploadImage(payload, image))

  const { title, address, draft, body, sample = false } = article
  const excerpt = article.excerpt ?? ((await openingOf(body)) || title)
  const shared = { title, sample, _status: draft ? ('draft' as const) : ('published' as const) }
  const options = { user, overrideAccess: !user, depth: 0 }

  if (article.collection === 'docs') {
    const data = {
      ...shared,
      path: address,
      summary: excerpt,
      group: article.group ?? 'Guides',
      order: article.order,
      body: linkToUploads(body, images),
    }
    return id
      ? payload.update({ collection: 'docs', id, data, draft, ...options })
      : payload.create({ collection: 'docs', data, ...options })
  }
  const data = {
    ...shared,
    slug: address,
    slugFollowsTitle: false,
    excerpt,
    publishedAt: article.date,
    featured: article.featured ?? false,
    cover: media.get(article.cover ?? '') ?? null,
    authors: await relatedIds(payload, 'authors', article.authors),
    categories: await relatedIds(payload, 'categories', article.categories),
    tags: await relatedIds(payload, 'tags', article.tags),
    body: await markdownToLexical(body, async (url) => media.get(url) ?? null),
  }
  return id
    ? payload.update({ collection: 'posts', id, data, draft, ...options })
    : payload.create({ collection: 'posts', data, ...options })
}
