import ipaddr from 'ipaddr.js'
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'

/** Counts one use by an address. Gives the seconds to wait, or 0 when it is within the limit. */
export type RateLimit = (address: string) => Promise<number>

/** A limit for each client address, kept by each site process. */
export function createRateLimit(uses: number, perSeconds: number): RateLimit {
  const limiter = new RateLimiterMemory({ points: uses, duration: perSeconds })
  return async (address) => {
    try {
      await limiter.consume(subscriberOf(address))
      return 0
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes)
        return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000))
      throw refusal
    }
  }
}

/** One IPv6 subscriber holds a whole /64. */
function subscriberOf(address: string): string {
  return ipaddr.IPv6.isValid(address)
    ? ipaddr.IPv6.parse(address).parts.slice(0, 4).join(':')
    : address
}
