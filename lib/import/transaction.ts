import { randomUUID } from 'node:crypto'
import { sql } from '@payloadcms/db-postgres/drizzle'
import type { Payload } from 'payload'
import type { Session } from '@/lib/database/execute'

/**
 * Runs `work` in a transaction, one import at a time. Payload's own transactions are off on PGlite,
 * where its updates deadlock; this one is safe there, since every query in it uses the session.
 */
export function inImportTransaction<Value>(
  payload: Payload,
  work: (session: Session) => Promise<Value>,
): Promise<Value> {
  const sessions = (payload.db.sessions ??= {})
  return payload.db.drizzle.transaction(async (db) => {
    const transactionID = randomUUID()
    const endedByDrizzle = (): Promise<void> => Promise.resolve()
    sessions[transactionID] = { db, resolve: endedByDrizzle, reject: endedByDrizzle }
    try {
      await db.execute(sql`SELECT pg_advisory_xact_lock(hashtext('import'))`)
      return await work({ payload, transactionID })
    } finally {
      Reflect.deleteProperty(sessions, transactionID)
    }
  })
}
