import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { Payload, PayloadRequest } from 'payload'

/** A request, or just the CMS when there is no transaction to join. */
export type Session = { payload: Payload } & Partial<Pick<PayloadRequest, 'transactionID'>>

/** Runs SQL inside the session's transaction, if it has one. */
export async function execute<Row extends Record<string, unknown>>(
  { payload, transactionID }: Session,
  statement: SQL,
): Promise<Row[]> {
  const id = await transactionID
  // Payload leaves a session's transaction untyped. It has the same interface as the database.
  const transaction = id
    ? (payload.db.sessions?.[id]?.db as typeof payload.db.drizzle | undefined)
    : undefined
  const { rows } = await (transaction ?? payload.db.drizzle).execute(statement)
  return rows as Row[]
}
