import { randomBytes } from 'node:crypto'
import { only, type Queryable } from './database'

/** Made once and kept in the database, so that every process honours the same cookies. */
export async function loadCookieKey(database: Queryable): Promise<string> {
  const rows = await database.query<{ secret: string }>(
    `INSERT INTO scanner.keys VALUES ('cookie', $1)
     ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING secret`,
    [randomBytes(32).toString('hex')],
  )
  return only(rows).secret
}
