import { streamSSE } from 'hono/streaming'
import { LimitReached } from '@/scanner/store/limits'
import type { ChangeFeed } from './change-feed'
import type { ApiContext } from './context'

const HEARTBEAT_MS = 15_000
const MAX_STREAMS_PER_CLIENT = 50

/** Streams a "changed" event at once and after every change, and closes when the scan has ended. */
export function createEventStreams(changes: ChangeFeed): (c: ApiContext, id: number) => Response {
  const openStreams = new Map<string, number>()

  function count(client: string, change: number) {
    const open = (openStreams.get(client) ?? 0) + change
    if (open > 0) openStreams.set(client, open)
    else openStreams.delete(client)
  }

  return (c, scanId) => {
    const { client } = c.var
    if ((openStreams.get(client) ?? 0) >= MAX_STREAMS_PER_CLIENT) {
      const message = `Your address has reached its limit of ${MAX_STREAMS_PER_CLIENT} event streams.`
      throw new LimitReached(message, HEARTBEAT_MS / 1000)
    }
    c.header('X-Accel-Buffering', 'no')
    return streamSSE(c, async (stream) => {
      count(client, 1)
      const heartbeat = setInterval(() => void stream.write(': heartbeat\n\n'), HEARTBEAT_MS)
      let lastWrite = Promise.resolve()
      const changed = () => {
        lastWrite = stream.writeSSE({ event: 'changed', data: JSON.stringify({ id: scanId }) })
      }
      let unwatch: (() => void) | undefined
      await new Promise<void>((ended) => {
        stream.onAbort(ended)
        unwatch = changes.watch({ scanId, changed, ended })
      })
      unwatch?.()
      clearInterval(heartbeat)
      count(client, -1)
      await lastWrite
    })
  }
}
