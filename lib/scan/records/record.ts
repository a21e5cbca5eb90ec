import * as z from 'zod/mini'
import { readInfo } from '@/lib/scan/info'
import { asFields } from '@/lib/scan/loose'

export const RECORD_VERSION = 1

const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  id: z.int().check(z.nonnegative()),
  /** Milliseconds since 1970, by this browser's clock. */
  createdAt: z.number(),
  target: z.object({
    initial: z.string(),
    redirected: z.nullable(z.string()),
    description: z.nullable(z.string()),
  }),
  options: z.object({
    toolId: z.number(),
    title: z.string(),
    /** A path on this site, or empty for a tool that has no page. */
    toolLink: z.string().check(z.regex(/^(\/[^/\\\s?#]+)*\/?$/)),
    params: z.nullable(z.record(z.string(), z.unknown())),
  }),
  status: z.string(),
  stopPending: z.boolean(),
  notified: z.boolean(),
  info: z.nullable(z.pipe(z.unknown(), z.transform(readInfo))),
  /** As the API sent it, in the contract's dialect. `readResults` makes sense of it. */
  output: z.unknown(),
  raw_output: z.nullable(z.array(z.string())),
  /** Whether `output` and `raw_output` are the final ones. */
  complete: z.boolean(),
})

export type ScanRecord = z.infer<typeof recordSchema>

export function newRecord(
  id: number,
  target: string,
  options: ScanRecord['options'],
  createdAt: number,
): ScanRecord {
  return {
    version: RECORD_VERSION,
    id,
    createdAt,
    target: { initial: target, redirected: null, description: null },
    options,
    status: 'waiting',
    stopPending: false,
    notified: false,
    info: null,
    output: null,
    raw_output: null,
    complete: false,
  }
}

export function withoutResults(record: ScanRecord): ScanRecord {
  return { ...record, output: null, raw_output: null, complete: false }
}

/** A record of a later version is not corrupt: a tab with newer code wrote it. */
export function parseRecord(text: string): ScanRecord | 'newer' | 'corrupt' {
  let stored: unknown
  try {
    stored = JSON.parse(text)
  } catch {
    return 'corrupt'
  }
  const { version } = asFields(stored)
  if (typeof version === 'number' && version > RECORD_VERSION) return 'newer'
  return recordSchema.safeParse(stored).data ?? 'corrupt'
}
