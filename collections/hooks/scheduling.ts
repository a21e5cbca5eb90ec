import type { Payload } from 'payload'

const ABANDONED_AFTER_MS = 30_000

/**
 * Runs before each round of scheduled publishing. A killed process leaves its job claimed for
 * good, and publishing twice does no harm. The round then always goes ahead.
 */
export async function releaseAbandonedJobs(payload: Payload): Promise<boolean> {
  const claimedBefore = new Date(Date.now() - ABANDONED_AFTER_MS).toISOString()
  await payload.db.updateJobs({
    where: { processing: { equals: true }, updatedAt: { less_than: claimedBefore } },
    data: { processing: false },
    returning: false,
  })
  return true
}
