import type { PayloadRequest, TypedUser } from 'payload'
import { markdownToLexical } from '@/lib/rich-text/from-markdown'
import { proseOf } from '@/lib/search/prose'
import { shorten } from '@/lib/text'
import type { Article } from './article'
import { linkToUploads, type LocalImage, uploadImage } from './images'
import type { Saved } from './receipts'
import { relatedIds } from './related'

interface Writer {
  req: PayloadRequest
  user?: TypedUser
}

async function openingOf(markdown: string): Promise<string> {
  const { root } = await markdownToLexical(markdown)
  return shorten(proseOf(root.children.find(({ type }) => type === 'paragraph')).join(''), 200)
}

/** Creates the post or doc, or replaces the one with `id`. */
export async function saveArticle(
  { req, user }: Writer,
  article: Article,
  images: LocalImage[],
  id?: number,
): Promise<Saved> {
  const { payload } = req
  const media = new Map<string, number>()
  for (const image of images) media.set(image.url, await uploadImage(payload, image))

  const { title, address, draft, body, sample = false } = article
  const excerpt = article.excerpt ?? ((await openingOf(body)) || title)
  const shared = { title, sample, _status: draft ? ('draft' as const) : ('published' as const) }
  const options = { req, user, overrideAccess: !user, depth: 0 }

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
    authors: await relatedIds(payload, 'authors', article),
    categories: await relatedIds(payload, 'categories', article),
    tags: await relatedIds(payload, 'tags', article),
    body: await markdownToLexical(body, async (url) => media.get(url) ?? null),
  }
  return id
    ? payload.update({ collection: 'posts', id, data, draft, ...options })
    : payload.create({ collection: 'posts', data, ...options })
}
