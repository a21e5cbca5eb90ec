import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { reopenDelay } from '@/lib/scan/delays'
import { watchHints } from '@/lib/scan/hints'

const [CONNECTING, OPEN, CLOSED] = [0, 1, 2]
let streams: Stream[]

class Stream extends EventTarget {
  static CLOSED = CLOSED
  readyState = CONNECTING

  constructor() {
    super()
    streams.push(this)
  }

  close() {
    this.readyState = CLOSED
  }
}

function emit(type: string, readyState: number) {
  Object.assign(streams.at(-1)!, { readyState }).dispatchEvent(new Event(type))
}

beforeEach(() => {
  streams = []
  vi.useFakeTimers().stubGlobal('EventSource', Stream)
})
afterEach(() => void vi.useRealTimers().unstubAllGlobals())

test('a refused stream is reopened ever later, and soon again once it has worked', () => {
  const onHint = vi.fn()
  watchHints(1, onHint)
  for (const failures of [0, 1, 2]) {
    emit('error', CLOSED)
    vi.advanceTimersByTime(reopenDelay(failures) - 1)
    expect(streams).toHaveLength(failures + 1)
    vi.advanceTimersByTime(1)
  }
  emit('open', OPEN)
  emit('changed', OPEN)
  expect(onHint).toHaveBeenCalledTimes(2)

  emit('error', CLOSED)
  vi.advanceTimersByTime(reopenDelay(0))
  expect(streams).toHaveLength(5)
  expect([0, 1, 4, 5000].map(reopenDelay)).toEqual([2000, 4000, 30_000, 30_000])
})

test('no stream is opened beside one that reconnects, or after the watch has ended', () => {
  const stop = watchHints(1, () => {})
  emit('error', CONNECTING)
  vi.runAllTimers()
  emit('error', CLOSED)
  stop()
  vi.runAllTimers()
  expect(streams).toHaveLength(1)
})
