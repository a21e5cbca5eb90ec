import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { clientKey } from '@/lib/scan-contract/client-address'

/** Counts one use by an address. Gives the seconds to wait, or 0 when it is within the limit. */
export type RateLimit = (address: string) => Promise<number>

/** A limit for each client address, kept by each site process. */
export function createRateLimit(uses: number, perSeconds: number): RateLimit {
  const limiter = new RateLimiterMemory({ points: uses, duration: perSeconds })
  return async (address) => {
    try {
      await limiter.consume(clientKey(address))
      return 0
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes)
        return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000))
      throw refusal
    }
  }
}
