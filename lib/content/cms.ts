import config from '@payload-config'
import {
  type CollectionSlug,
  type DataFromCollectionSlug,
  getPayload,
  type Payload,
  type Where,
} from 'payload'

/** The CMS with full rights. Pages read through `find` and `findOne` instead. */
export function cms(): Promise<Payload> {
  return getPayload({ config, cron: true })
}

/** Reads as a visitor who is not logged in: the Local API skips access control unless told. */
export const find: Payload['find'] = async (options) =>
  (await cms()).find({ ...options, overrideAccess: false })

export async function findOne<Slug extends CollectionSlug>(
  collection: Slug,
  where: Where,
  depth = 1,
): Promise<DataFromCollectionSlug<Slug> | null> {
  const { docs } = await (
    await cms()
  ).find({ collection, where, depth, limit: 1, pagination: false, overrideAccess: false })
  return (docs[0] as DataFromCollectionSlug<Slug> | undefined) ?? null
}

/** A relationship that visitors may not read, such as a draft, stays a bare id. */
export function populated<Document extends object>(
  related: (Document | number | null | undefined)[] | null | undefined,
): Document[] {
  return (related ?? []).filter((item) => typeof item === 'object' && item !== null)
}
