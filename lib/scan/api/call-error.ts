import { formatDuration } from '@/lib/scan/format'

/** A call that failed. Its message is for the user and may name the target: never report it. */
export class ScanCallError extends Error {
  constructor(
    /** The HTTP status, or 0 if no answer came. */
    readonly status: number,
    message: string,
    readonly retryAfterMs: number | null = null,
  ) {
    super(message)
  }
}

/** One or two sentences for the user on why something failed. */
export function explainFailure(error: unknown): string {
  if (!(error instanceof ScanCallError))
    return 'Something went wrong. Reload the page and try again.'
  const sentence = /[.!?]$/.test(error.message) ? error.message : `${error.message}.`
  return error.retryAfterMs === null || /try again/i.test(sentence)
    ? sentence
    : `${sentence} Try again in ${formatDuration(error.retryAfterMs / 1000)}.`
}

/** For `catch`: makes a failed call a value, and lets any other error through. */
export function asFailure(error: unknown): ScanCallError {
  if (error instanceof ScanCallError) return error
  throw error
}
