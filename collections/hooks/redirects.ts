import { sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { execute } from '@/lib/database/execute'
import type { Redirect } from '@/lib/payload-types'

/** Redirects point at the document, not at its new path, so later renames still take one hop. */
export async function redirectOldPath(
  req: PayloadRequest,
  from: string,
  document: Redirect['document'],
): Promise<void> {
  // The root is left free for the next home page: browsers would remember a permanent redirect.
  if (from === '/') return
  await req.payload.db.deleteMany({
    collection: 'redirects',
    req,
    where: { from: { equals: from } },
  })
  await req.payload.create({ collection: 'redirects', req, depth: 0, data: { from, document } })
}

/** Postgres drops the link to a deleted document, which leaves its redirects leading nowhere. */
export async function removeOrphanedRedirects(req: PayloadRequest): Promise<void> {
  await execute(
    req,
    sql`DELETE FROM redirects WHERE coalesce(url, '') = ''
        AND NOT EXISTS (SELECT FROM redirects_rels WHERE parent_id = redirects.id)`,
  )
}
