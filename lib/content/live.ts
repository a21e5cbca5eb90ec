import type { Where } from 'payload'

/** Published, and not in the trash. */
export const live: Where = { _status: { equals: 'published' }, deletedAt: { exists: false } }
