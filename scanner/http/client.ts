import type { MiddlewareHandler } from 'hono'
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { clientKey, resolveClientAddress } from '@/lib/scan-contract/client-address'
import { LimitReached } from '@/scanner/store/limits'
import type { ApiEnv } from './context'

export function identifyClient(trustedHops: number): MiddlewareHandler<ApiEnv> {
  return (c, next) => {
    const socket = c.env.incoming.socket.remoteAddress ?? ''
    const address = resolveClientAddress(socket, c.req.header('x-forwarded-for'), trustedHops)
    c.set('address', address)
    c.set('client', clientKey(address))
    return next()
  }
}

/** Counts in this process alone, so that refusing a flood costs the database nothing. */
export function limitPerMinute(limit: number, what: string): (client: string) => Promise<void> {
  const limiter = new RateLimiterMemory({ points: limit, duration: 60 })
  return async (client) => {
    try {
      await limiter.consume(client)
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal
      const message = `Your address has reached its limit of ${limit} ${what} a minute.`
      throw new LimitReached(message, Math.ceil(refusal.msBeforeNext / 1000))
    }
  }
}
