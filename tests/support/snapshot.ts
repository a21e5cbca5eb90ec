import pg from 'pg'
import { hasCode } from '@/lib/error-code'
import { waitUntil } from '@/server/process/wait'
import { copyUploads, type TestSite } from './site'

const LOCK_NOT_AVAILABLE = '55P03'
const LOCK_SECONDS = 10

/**
 * The content version is left out: it only ever rises, or cached pages would come back. So are the
 * counts, or every scan would cost a refill.
 */
const TABLES = `
  SELECT quote_ident(relname) AS name, string_agg(quote_ident(attname), ', ') AS columns
  FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
  WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' 
    AND relname NOT IN ('content_version', 'daily_counts')
    AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  GROUP BY relname`

/** Changes with any table, index, column, constraint or trigger. */
const SCHEMA_MARK = `
  SELECT md5(string_agg(concat(relname, c.oid,
    ARRAY(SELECT concat(attname, atttypid, attnotnull) FROM pg_attribute WHERE attrelid = c.oid ORDER BY attnum),
    ARRAY(SELECT oid FROM pg_constraint WHERE conrelid = c.oid ORDER BY oid),
    ARRAY(SELECT oid FROM pg_trigger WHERE tgrelid = c.oid ORDER BY oid)), '' ORDER BY c.oid))
  FROM pg_class c WHERE relnamespace = 'public'::regnamespace`

interface Table {
  name: string
  columns: string
}

export interface Snapshot {
  /**
   * Puts back the site's rows and uploads, and empties its logs. Resolves to false if only a new
   * site will do: a process was stopped, the schema was changed, or a transaction stays open.
   */
  restore(): Promise<boolean>
  close(): Promise<void>
}

/** Copies a running site's rows into a schema beside them, with the admin already logged in. */
export async function takeSnapshot(site: TestSite): Promise<Snapshot> {
  const admin = await site.admin()
  // The connection is kept, since a new one must first read the catalogue of every table.
  const database = new pg.Client(site.databaseUrl)
  await database.connect()
  const { rows: tables } = await database.query<Table>(TABLES)
  const copies = tables.map(
    ({ name, columns }) => `CREATE TABLE snapshot.${name} AS SELECT ${columns} FROM ${name}`,
  )
  await database.query(['CREATE SCHEMA snapshot', ...copies].join(';'))
  const schema = await markSchema(database)
  let marks = await markRows(database, tables)

  return {
    async restore() {
      const isRunning = site.server.running && site.scanner?.running !== false
      if (!isRunning || (await markSchema(database)) !== schema) return false
      site.logs.length = 0
      if ((await changedTables(database, tables, marks)).length === 0) return true

      const isRefilled = await waitUntil(async () => {
        const newMarks = await refill(database, tables, marks)
        if (newMarks) marks = newMarks
        return newMarks !== undefined
      }, LOCK_SECONDS)
      if (!isRefilled) return false
      await copyUploads(site.dataDir)
      // This matches no tag. After any PATCH the site reads the content version before it goes on.
      await admin.update('tags?where[id][equals]=0', {})
      return true
    },
    close: () => database.end(),
  }
}

async function markSchema(database: pg.Client): Promise<string> {
  return (await database.query<{ md5: string }>(SCHEMA_MARK)).rows[0]!.md5
}

/** A row's xmin is the transaction that wrote it, so any write changes a table's count or sum. */
async function markRows(database: pg.Client, tables: Table[]): Promise<string[]> {
  const marks = tables.map(
    ({ name }) => `(SELECT concat(count(*), ':', sum(xmin::text::bigint)) FROM ${name})`,
  )
  const text = `SELECT ARRAY[${marks.join()}] AS marks`
  return (await database.query<{ marks: string[] }>({ name: 'marks', text })).rows[0]!.marks
}

async function changedTables(database: pg.Client, tables: Table[], marks: string[]) {
  const current = await markRows(database, tables)
  return tables.filter((_, index) => current[index] !== marks[index])
}

/** Resolves to the new marks, or to nothing while another transaction has a table in use. */
async function refill(database: pg.Client, tables: Table[], marks: string[]) {
  try {
    await database.query(`BEGIN; LOCK TABLE ${tables.map(({ name }) => name).join()} NOWAIT`)
    const statements = [
      // This turns foreign keys off, so the tables may be filled in any order.
      'SET LOCAL session_replication_role = replica',
      ...(await changedTables(database, tables, marks)).flatMap(({ name, columns }) => [
        `DELETE FROM ${name}`,
        `INSERT INTO ${name} (${columns}) OVERRIDING SYSTEM VALUE TABLE snapshot.${name}`,
      ]),
      'UPDATE content_version SET version = version + 1',
    ]
    await database.query(statements.join(';'))
    const newMarks = await markRows(database, tables)
    await database.query('COMMIT')
    return newMarks
  } catch (error) {
    await database.query('ROLLBACK')
    if (!hasCode(error, LOCK_NOT_AVAILABLE)) throw error
  }
}
