import { Socket } from 'node:net'
import { errorCode, socketError } from './errors'
import { DEFAULT_TIMEOUT_MS, type Scope } from './scope'
import { isSelfConnected, peerName, type Peer } from './sockets'
import type { KnockAnswer } from './types'

/**
 * Connects and hangs up. A sweep does that thousands of times, and most of its cost would be to
 * make sockets and errors, so closed sockets connect again and a refusal is a plain value.
 */
export function createKnocker(scope: Scope): (peer: Peer) => Promise<KnockAnswer> {
  const idle: Line[] = []
  return async (peer) => {
    scope.spendRequest()
    const line = idle.pop() ?? new Line(scope)
    const outcome = await line.call(peer)
    idle.push(line)
    scope.signal.throwIfAborted()
    return typeof outcome === 'string' ? outcome : answerOf(outcome, peer)
  }
}

/** One socket for one call after another. Node lets a socket connect again once it has closed. */
class Line {
  readonly #socket = new Socket()
  #outcome: KnockAnswer | Error = 'silent'
  #finish?: (outcome: KnockAnswer | Error) => void
  #deadline?: NodeJS.Timeout
  readonly #hangUp = (): void => void this.#socket.destroy()

  constructor(scope: Scope) {
    scope.onStop(this.#hangUp)
    this.#socket
      .on('connect', () => {
        this.#outcome = isSelfConnected(this.#socket) ? 'refused' : 'accepted'
        this.#hangUp()
      })
      .on('error', (error) => (this.#outcome = error))
      .on('close', () => {
        clearTimeout(this.#deadline)
        this.#finish?.(this.#outcome)
      })
  }

  call({ address, port, timeoutMs = DEFAULT_TIMEOUT_MS }: Peer): Promise<KnockAnswer | Error> {
    this.#outcome = 'silent'
    this.#socket.connect({ host: address, port })
    this.#deadline = setTimeout(this.#hangUp, timeoutMs)
    return new Promise((resolve) => (this.#finish = resolve))
  }
}

/** Throws failures that are the scanner's own: they say nothing of the port. */
function answerOf(cause: Error, peer: Peer): KnockAnswer {
  if (errorCode(cause) === 'ECONNREFUSED') return 'refused'
  const error = socketError(cause, peerName(peer))
  // Only an established connection can be reset.
  if (error.code === 'reset') return 'accepted'
  if (error.code === 'timeout' || error.code === 'unreachable') return 'silent'
  throw error
}
