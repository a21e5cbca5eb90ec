import {
  createdScanSchema,
  rawOutputSchema,
  scanInfoSchema,
  targetRecordSchema,
} from '@/lib/scan-contract/calls'
import { scanOutputSchema } from '@/lib/scan-contract/outputs'
import { reportError } from '@/lib/telemetry/report'

const schemas = {
  start: createdScanSchema,
  target: targetRecordSchema,
  info: scanInfoSchema,
  output: scanOutputSchema,
  raw: rawOutputSchema,
}

export type CheckedCall = keyof typeof schemas

export function reportWrongShape(call: CheckedCall, data: unknown): void {
  const issue = schemas[call].safeParse(data).error?.issues[0]
  if (!issue) return
  const context = { call, field: issue.path.join('.'), problem: issue.code }
  reportError(new Error(`The answer to the scan call "${call}" has the wrong shape`), context)
}
