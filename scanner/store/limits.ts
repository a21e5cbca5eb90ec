import type { Settings } from '@/scanner/settings'
import { lock, only, type Queryable } from './database'
import type { NewScan } from './scans'

const RETRY_WHEN_BUSY_SECONDS = 15

export class LimitReached extends Error {
  constructor(
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(message)
  }
}

interface Usage {
  session: number
  client: number
  site: number
  waiting: number
  /** Null while the client has starts left. */
  secondsToNextStart: number | null
}

/** Call in the transaction that inserts the scan: its lock keeps parallel starts from slipping by. */
export async function enforceLimits(
  transaction: Queryable,
  { session, client, site }: NewScan,
  settings: Settings,
): Promise<void> {
  await lock(transaction, 'admission')
  const usage = only(
    await transaction.query<Usage>(
      `SELECT count(*) FILTER (WHERE session = $1)::int AS session,
         count(*) FILTER (WHERE client = $2)::int AS client,
         count(*) FILTER (WHERE site = $3)::int AS site,
         count(*) FILTER (WHERE status = 'waiting')::int AS waiting,
         (SELECT ceil(extract(epoch FROM created_at + interval '1 hour' - now()))::int
          FROM scanner.scans WHERE client = $2 AND created_at > now() - interval '1 hour'
          ORDER BY created_at DESC OFFSET $4 LIMIT 1) AS "secondsToNextStart"
       FROM scanner.scans scan JOIN scanner.targets target ON target.id = scan.target_id
       WHERE ended_at IS NULL`,
      [session, client, site, settings.SCAN_STARTS_PER_HOUR - 1],
    ),
  )

  if (usage.secondsToNextStart !== null) {
    throw new LimitReached(
      `Your address has reached its limit of ${scans(settings.SCAN_STARTS_PER_HOUR)} an hour.`,
      usage.secondsToNextStart,
    )
  }
  const limits = [
    [usage.session, settings.SCAN_ACTIVE_PER_SESSION, 'You have reached your', 'at a time'],
    [usage.client, settings.SCAN_ACTIVE_PER_CLIENT, 'Your address has reached its', 'at a time'],
    [usage.site, settings.SCAN_ACTIVE_PER_TARGET, 'This target has reached its', 'at a time'],
    [usage.waiting, settings.SCAN_QUEUE_LENGTH, 'The queue has reached its', 'waiting'],
  ] as const
  for (const [used, limit, subject, unit] of limits) {
    if (used < limit) continue
    throw new LimitReached(`${subject} limit of ${scans(limit)} ${unit}.`, RETRY_WHEN_BUSY_SECONDS)
  }
}

function scans(count: number): string {
  return count === 1 ? '1 scan' : `${count} scans`
}
