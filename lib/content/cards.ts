import type { DataFromCollectionSlug, Where } from 'payload'
import { type CardMaker, cardMakers } from './card-makers'
import { cms } from './cms'
import type { ListedCollection, ToolCategory } from './options'
import type { Card, Paged } from './types'
import { type Addressable, documentUrl, isRouted } from './urls'

export function toCard<Slug extends ListedCollection>(
  collection: Slug,
  document: DataFromCollectionSlug<Slug>,
): Card {
  const maker: CardMaker<Slug> = cardMakers[collection]
  const facts = maker.make(document)
  const common: Addressable & { id: number; sample?: boolean | null } = document
  return {
    id: String(common.id),
    title: facts.title ?? '',
    href: isRouted(collection) ? documentUrl(collection, common) : null,
    summary: facts.summary ?? '',
    label: facts.label ?? null,
    facts: facts.facts ?? [],
    date: facts.date ?? null,
    image: facts.image ?? null,
    severity: facts.severity ?? null,
    rating: facts.rating ?? null,
    tool: facts.tool ?? null,
    sample: common.sample ?? false,
  }
}

interface CardQuery {
  where?: Where
  limit: number
  /** Without it, nothing is counted. */
  page?: number
}

export async function findCards<Slug extends ListedCollection>(
  collection: Slug,
  { where, limit, page }: CardQuery,
): Promise<Paged<Card>> {
  const { sort, fields }: CardMaker<Slug> = cardMakers[collection]
  const result = await (
    await cms()
  ).find<ListedCollection, object>({
    collection,
    where,
    sort,
    limit,
    page,
    pagination: page !== undefined,
    select: Object.fromEntries([...fields, 'slug', 'path', 'sample'].map((name) => [name, true])),
    overrideAccess: false,
  })
  // A `select` made at run time hides the documents' type.
  const documents = result.docs as DataFromCollectionSlug<Slug>[]
  return {
    items: documents.map((document) => toCard(collection, document)),
    page: page ?? 1,
    pageCount: Math.max(1, result.totalPages),
    total: result.totalDocs,
  }
}

export interface ListOptions {
  limit: number
  /** Only these, in this order. */
  ids?: number[] | null
  toolCategory?: ToolCategory | null
  postCategory?: number | null
  pathPrefix?: string | null
}

export async function listCards(
  collection: ListedCollection,
  { limit, ids, toolCategory, postCategory, pathPrefix }: ListOptions,
): Promise<Card[]> {
  const where: Where = {}
  if (ids?.length) where.id = { in: ids }
  if (toolCategory && collection === 'tools') where.category = { equals: toolCategory }
  if (postCategory && collection === 'posts') where.categories = { in: [postCategory] }
  const prefix = collection === 'pages' || collection === 'docs' ? pathPrefix : null
  // Payload has no "starts with", so the database narrows the list and the rest is done here.
  if (prefix) where.path = { contains: prefix }
  // Picked entries are cut to the limit only once they are in the picked order.
  const { items } = await findCards(collection, {
    where,
    limit: ids?.length || (prefix ? 500 : limit),
  })
  if (ids?.length) items.sort((a, b) => ids.indexOf(Number(a.id)) - ids.indexOf(Number(b.id)))
  return items.filter(({ href }) => !prefix || href?.startsWith(prefix)).slice(0, limit)
}

/** A few entries to offer at the foot of one of their kind. */
export async function listOthers(collection: ListedCollection, id: number): Promise<Card[]> {
  return (await findCards(collection, { where: { id: { not_equals: id } }, limit: 3 })).items
}
