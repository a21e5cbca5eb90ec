import { sql } from '@payloadcms/db-postgres/drizzle'
import { index } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { SchemaHook } from '@/lib/database/tables'

/** Finds the newest posts of a topic, for related posts, without reading the others. */
export const indexPostTopics: SchemaHook = ({ schema, extendTable }) => {
  const table = schema.tables.posts_rels
  if (!table) throw new Error('The posts collection is missing from the config.')
  extendTable({
    table,
    extraConfig: () => ({
      byTag: index('posts_rels_by_tag_idx').on(sql`tags_id, parent_id`),
      byCategory: index('posts_rels_by_category_idx').on(sql`categories_id, parent_id`),
    }),
  })
  return schema
}
