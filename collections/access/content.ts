import type { Access, CollectionConfig, Where } from 'payload'
import { live } from '@/lib/content/live'
import { previewedId } from '@/lib/preview/context'
import { isEditor } from '@/lib/roles'
import { editors } from './roles'

function read(collection: string, alsoWhere: Where): Access {
  const visible: Where = { and: [live, alsoWhere] }
  return ({ req: { user, context } }) => {
    if (isEditor(user)) return true
    if (user) return { or: [visible, { createdBy: { equals: user.id } }] }
    const id = previewedId(context, collection)
    return id === null ? visible : { or: [visible, { id: { equals: id } }] }
  }
}

/** The admin asks with `_status: 'published'` to decide whether to offer publishing and scheduling. */
const createDrafts: Access = ({ req: { user }, data }) =>
  isEditor(user) || (Boolean(user) && data?._status !== 'published')

const updateOwnDrafts: Access = ({ req: { user }, data }) => {
  if (isEditor(user)) return true
  return user !== null && data?._status !== 'published' && { createdBy: { equals: user.id } }
}

const deleteOwnUnpublished: Access = ({ req: { user } }) => {
  if (isEditor(user)) return true
  return user !== null && { createdBy: { equals: user.id }, firstPublishedAt: { exists: false } }
}

const readOwnVersions: Access = ({ req: { user } }) =>
  isEditor(user) || (user !== null && { 'version.createdBy': { equals: user.id } })

export function contentAccess(collection: string): CollectionConfig['access'] {
  return {
    read: read(collection, {}),
    readVersions: editors,
    create: editors,
    update: editors,
    delete: editors,
  }
}

export const contributorAccess: CollectionConfig['access'] = {
  readVersions: readOwnVersions,
  create: createDrafts,
  update: updateOwnDrafts,
  delete: deleteOwnUnpublished,
}

/** A banner for next week's launch must not be readable this week. */
export const readStartedBanners: Access = (args) =>
  read('banners', {
    or: [
      { startsAt: { exists: false } },
      { startsAt: { less_than_equal: new Date().toISOString() } },
    ],
  })(args)
