import { NetError } from './errors'
import type { Budget } from './types'

export const DEFAULT_TIMEOUT_MS = 5000

/** One scan's share of the network: its budget, and whatever must be closed when it ends. */
export class Scope {
  #requests = 0
  #bytes = 0
  readonly #onStop = new Set<() => void>()

  constructor(
    readonly signal: AbortSignal,
    private readonly budget: Pick<Budget, 'requests' | 'bytes'>,
  ) {
    signal.addEventListener('abort', () => this.#onStop.forEach((close) => close()), { once: true })
  }

  /** Call before anything is sent. */
  spendRequest(): void {
    this.signal.throwIfAborted()
    const { requests } = this.budget
    if (++this.#requests > requests) {
      throw new NetError('budget', `The scan reached its limit of ${requests} requests.`)
    }
    this.spendBytes(0)
  }

  spendBytes(count: number): void {
    this.#bytes += count
    if (this.#bytes > this.budget.bytes) {
      throw new NetError('budget', `The scan reached its limit of ${size(this.budget.bytes)}.`)
    }
  }

  /** Returns a function that withdraws the callback. */
  onStop(close: () => void): () => void {
    if (this.signal.aborted) close()
    else this.#onStop.add(close)
    return () => this.#onStop.delete(close)
  }

  /** Waits for `work`, but only until the scan is stopped or the time is up. */
  async within<T>(timeoutMs: number, work: Promise<T>, whenLate: () => T | NetError): Promise<T> {
    let timer: NodeJS.Timeout | undefined
    let withdraw: (() => void) | undefined
    try {
      return await new Promise<T>((resolve, reject) => {
        work.then(resolve, reject)
        withdraw = this.onStop(() => reject(this.signal.reason))
        timer = setTimeout(() => {
          const outcome = whenLate()
          if (outcome instanceof NetError) reject(outcome)
          else resolve(outcome)
        }, timeoutMs)
      })
    } finally {
      clearTimeout(timer)
      withdraw?.()
    }
  }
}

export function timedOut(peer: string, timeoutMs: number): () => NetError {
  return () => new NetError('timeout', `${peer} did not answer within ${seconds(timeoutMs)}.`)
}

export function seconds(ms: number): string {
  return `${Number((ms / 1000).toFixed(1))} s`
}

export function size(bytes: number): string {
  const kB = bytes / 1024
  return kB >= 1024 ? `${Number((kB / 1024).toFixed(1))} MB` : `${Number(kB.toFixed(1))} kB`
}
