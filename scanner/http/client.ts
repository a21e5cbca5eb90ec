import type { MiddlewareHandler } from 'hono'
import ipaddr from 'ipaddr.js'
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { LimitReached } from '@/scanner/store/limits'
import type { ApiEnv } from './context'

/** Each trusted proxy appends the address that it heard from; the rest is the client's own word. */
export function clientAddress(socket: string, forwardedFor: string, trustedHops: number): string {
  const nearestFirst = [socket, ...forwardedFor.split(',').reverse()]
  const trusted = nearestFirst.slice(0, trustedHops + 1).map((hop) => hop.trim())
  const address = trusted.findLast((hop) => ipaddr.isValid(hop))
  return address ? ipaddr.process(address).toString() : 'unknown'
}

/** One subscriber has a whole /64, and could take a new address for every request. */
export function clientKey(address: string): string {
  return ipaddr.IPv6.isValid(address)
    ? `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`
    : address
}

export function identifyClient(trustedHops: number): MiddlewareHandler<ApiEnv> {
  return (c, next) => {
    const socket = c.env.incoming.socket.remoteAddress ?? ''
    const address = clientAddress(socket, c.req.header('x-forwarded-for') ?? '', trustedHops)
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
