import { postgresAdapter, type PostgresAdapterArgs } from '@payloadcms/db-postgres'
import pg from 'pg'
import { env } from '@/lib/env'
import { log } from '@/lib/log'
import { SITE_APPLICATION_NAME } from './application-name'
import { addOwnTables } from './tables'

/** Left without listeners, a connection that Postgres drops would end the process. */
class SurvivingPool extends pg.Pool {
  constructor(options?: pg.PoolConfig) {
    super(options)
    const note = (err: Error): void => log.debug({ err }, 'A database connection was lost')
    this.on('error', note)
    this.on('connect', (client) => client.on('error', note))
  }
}

export function databaseAdapter(
  afterSchemaInit: PostgresAdapterArgs['afterSchemaInit'],
): ReturnType<typeof postgresAdapter> {
  const { DATABASE_URL, DATABASE_ENGINE } = env()
  const isPglite = DATABASE_ENGINE === 'pglite'
  return postgresAdapter({
    pg: { ...pg, Pool: SurvivingPool },
    pool: {
      connectionString: DATABASE_URL,
      application_name: SITE_APPLICATION_NAME,
      max: isPglite ? 4 : 20,
      connectionTimeoutMillis: 10_000,
    },
    push: false,
    disableCreateDatabase: true,
    // A page is then one row, and a new block needs no migration.
    blocksAsJSON: true,
    beforeSchemaInit: [addOwnTables],
    afterSchemaInit,
    // PGlite serves one transaction at a time, and Payload's updates deadlock on that.
    ...(isPglite && { transactionOptions: false }),
  })
}
