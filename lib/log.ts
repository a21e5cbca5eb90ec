import { pino } from 'pino'
import { env } from './env'
import { scrubText } from './telemetry/scrub'

export const log = pino({
  name: 'site',
  level: env().LOG_LEVEL,
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  serializers: {
    // Database errors carry their connection and their query's values, so only these are kept.
    err: (error: unknown) =>
      error instanceof Error
        ? {
            type: error.name,
            message: scrubText(error.message).slice(0, 1000),
            cause: error.cause instanceof Error ? error.cause.message : undefined,
            stack: error.stack?.split('\n').filter((line) => line.startsWith('    at ')),
          }
        : String(error),
  },
})
