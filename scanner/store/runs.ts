import type { ScanStatus } from '@/lib/scan-contract/statuses'
import type { Results } from '@/scanner/run/results'
import type { Queryable } from './database'

/**
 * A worker's lease on a scan. Every write names the run's number, so a worker that was taken for
 * dead cannot overwrite the run that replaced it.
 */
export interface Run {
  id: number
  run: number
  toolId: number
  targetName: string
  params: unknown
}

const LEASED = `id = $1 AND run = $2 AND status = 'running'`
const MAX_RERUNS = 1
const LOST_MESSAGE = 'The scanner failed twice during this scan. Its results are incomplete.'

/** Skips scans that were stopped while they waited. */
export function beginRuns(database: Queryable, ids: number[]): Promise<Run[]> {
  return database.query(
    `UPDATE scanner.scans scan SET status = 'running', run = run + 1, revision = revision + 1,
       started_at = now(), renewed_at = now()
     FROM scanner.targets target
     WHERE scan.id = ANY($1) AND status = 'waiting' AND target.id = scan.target_id
     RETURNING scan.id, run, tool_id AS "toolId", name AS "targetName", params`,
    [ids],
  )
}

/** Renews the leases, and returns the runs that should go on. */
export async function renewRuns(database: Queryable, runs: Run[]): Promise<Run[]> {
  const renewed = await database.query<{ id: number; run: number; stop_requested: boolean }>(
    `UPDATE scanner.scans SET renewed_at = now()
     WHERE (id, run) IN (SELECT * FROM unnest($1::int[], $2::int[])) AND status = 'running'
     RETURNING id, run, stop_requested`,
    [runs.map(({ id }) => id), runs.map(({ run }) => run)],
  )
  return runs.filter(({ id, run }) =>
    renewed.some((row) => row.id === id && row.run === run && !row.stop_requested),
  )
}

export interface RunState {
  status: ScanStatus
  message: string | null
  results?: Results
}

export async function saveRun(database: Queryable, run: Run, state: RunState): Promise<void> {
  const { status, message, results } = state
  const values = [message, results?.overview, results?.output, results?.raw]
  await database.query(
    `UPDATE scanner.scans SET status = $3, message = $4, overview = coalesce($5, overview),
       output = coalesce($6, output), raw = coalesce($7, raw), revision = revision + 1,
       ended_at = CASE WHEN $3 <> 'running' THEN now() END
     WHERE ${LEASED}`,
    [run.id, run.run, status, ...values.map((value) => JSON.stringify(value))],
  )
}

/** Gives a scan back unfinished. Returns its id if it has to be queued again. */
export async function releaseRun(database: Queryable, { id, run }: Run): Promise<number[]> {
  return waitingIds(
    await database.query(
      `UPDATE scanner.scans SET revision = revision + 1,
         status = CASE WHEN stop_requested THEN 'stopped' ELSE 'waiting' END,
         ended_at = CASE WHEN stop_requested THEN now() END
       WHERE ${LEASED} RETURNING id, status`,
      [id, run],
    ),
  )
}

/** Takes back scans whose worker has fallen silent. Returns the ids to queue again. */
export async function reclaimRuns(
  database: Queryable,
  leaseSeconds: number,
  except: number[],
): Promise<number[]> {
  const givesUp = `lost_runs >= ${MAX_RERUNS}`
  return waitingIds(
    await database.query(
      `UPDATE scanner.scans SET revision = revision + 1, lost_runs = lost_runs + 1,
         status = CASE WHEN stop_requested THEN 'stopped' WHEN ${givesUp} THEN 'aborted'
           ELSE 'waiting' END,
         message = CASE WHEN ${givesUp} AND NOT stop_requested THEN $3::json END,
         ended_at = CASE WHEN stop_requested OR ${givesUp} THEN now() END
       WHERE ended_at IS NULL AND status = 'running' AND id <> ALL($2)
         AND renewed_at < now() - make_interval(secs => $1)
       RETURNING id, status`,
      [leaseSeconds, except, JSON.stringify(LOST_MESSAGE)],
    ),
  )
}

function waitingIds(rows: { id: number; status: ScanStatus }[]): number[] {
  return rows.filter(({ status }) => status === 'waiting').map(({ id }) => id)
}
