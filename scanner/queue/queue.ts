import PgBoss from 'pg-boss'
import type { Database, Queryable } from '@/scanner/store/database'

const QUEUE = 'scans'

/**
 * Scans that wait for a worker. Each call joins the caller's transaction, so a job and its scan
 * never disagree. Once taken, a job is gone and the scan's lease watches over it: pg-boss would
 * notice a dead worker only after the longest time that a scan may take.
 */
export interface Queue {
  add(transaction: Queryable, scanIds: number[]): Promise<void>
  take(transaction: Queryable, most: number): Promise<number[]>
}

export async function openQueue(database: Database): Promise<Queue> {
  const boss = new PgBoss({
    db: adapt(database),
    schema: 'scanner_queue',
    supervise: false,
    schedule: false,
  })
  await boss.start()
  await boss.createQueue(QUEUE)

  return {
    async add(transaction, scanIds) {
      for (const scanId of scanIds) await boss.send(QUEUE, { scanId }, { db: adapt(transaction) })
    },
    async take(transaction, most) {
      const db = adapt(transaction)
      const options = { db, batchSize: most, ignoreStartAfter: true }
      const jobs = await boss.fetch<{ scanId: number }>(QUEUE, options)
      if (jobs.length === 0) return []
      const jobIds = jobs.map(({ id }) => id)
      await boss.deleteJob(QUEUE, jobIds, { db })
      return jobs.map(({ data }) => data.scanId)
    },
  }
}

function adapt(database: Queryable): PgBoss.Db {
  return { executeSql: async (text, values) => ({ rows: await database.query(text, values) }) }
}
