import { sql } from '@payloadcms/db-postgres/drizzle'
import {
  APIError,
  type CollectionAfterChangeHook,
  type CollectionBeforeChangeHook,
  type CollectionBeforeOperationHook,
} from 'payload'
import { execute } from '@/lib/database/execute'
import { isEditor } from '@/lib/roles'
import { type LiveRow, readLiveRow } from './live-row'

/** Saved as anything but a draft, a contributor's edit would replace or unpublish the live post. */
export const saveContributionsAsDrafts: CollectionBeforeOperationHook = ({
  args,
  operation,
  req,
}) => {
  if (!req.user || isEditor(req.user)) return
  if (operation === 'create' || operation === 'update') {
    const movesToTrash = 'data' in args && 'deletedAt' in args.data && Boolean(args.data.deletedAt)
    Object.assign(args, { draft: !movesToTrash })
  }
}

export const refusePublishingByContributors: CollectionBeforeChangeHook = ({ data, req }) => {
  if (req.user && !isEditor(req.user) && data._status === 'published') {
    throw new APIError('Contributors save drafts. Ask an editor to publish.', 403)
  }
}

/** A schedule publishes the draft as it is then, so it must stay as the editor saw it. */
export const refuseContributionsWhileScheduled: CollectionBeforeChangeHook<LiveRow> = async ({
  collection,
  originalDoc,
  req,
}) => {
  if (!req.user || isEditor(req.user) || !originalDoc?.id) return
  // In SQL, because a job holds the id as a number or as a string.
  const pending = await execute(
    req,
    sql`SELECT 1 FROM payload_jobs
        WHERE task_slug = 'schedulePublish' AND completed_at IS NULL AND has_error IS NOT TRUE
          AND input->>'type' IS DISTINCT FROM 'unpublish'
          AND input->'doc'->>'relationTo' = ${collection.slug}
          AND input->'doc'->>'value' = ${String(originalDoc.id)}`,
  )
  if (pending.length > 0) {
    throw new APIError(
      'This post is scheduled to be published. Ask an editor to make the change, or to cancel the schedule.',
      403,
    )
  }
}

/** Saving a draft writes only a version, which would leave the post itself in the trash. */
export const restoreContributionsAsDrafts: CollectionAfterChangeHook<LiveRow> = async ({
  collection: { slug },
  data,
  doc: { id },
  req,
}) => {
  if (!req.user || isEditor(req.user) || data.deletedAt) return
  if (!(await readLiveRow(req, slug, id))?.deletedAt) return
  await req.payload.db.updateOne({
    collection: slug,
    id,
    req,
    data: { deletedAt: null, _status: 'draft' },
    returning: false,
  })
}
