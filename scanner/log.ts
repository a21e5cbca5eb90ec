import { pino, type Logger } from 'pino'
import { errorCode } from '@/scanner/net/errors'

export function createLog(level: string): Logger {
  return pino({
    name: 'scanner',
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    // The default serializer would print a database error's client, password included.
    serializers: {
      err: (error: unknown) =>
        error instanceof Error ? { code: errorCode(error), stack: error.stack } : String(error),
    },
  })
}
