import { reopenDelay } from './delays'

/** Listens to a scan's event stream, and keeps it open until the returned function is called. */
export function watchHints(id: number, onHint: () => void): () => void {
  let stream: EventSource
  let reopening: ReturnType<typeof setTimeout> | undefined
  let failures = 0

  function open(): void {
    // Whatever origin or prefix the API names, its stream is reached through the proxy.
    stream = new EventSource(`/api/auth/scans/${id}/events`)
    // The scan may have changed while no stream was open.
    for (const type of ['open', 'changed', 'message']) stream.addEventListener(type, onHint)
    stream.addEventListener('open', () => (failures = 0))
    stream.addEventListener('error', () => {
      // A browser reconnects after a lost connection, but gives up after an answer such as a 502.
      if (stream.readyState !== EventSource.CLOSED) return
      reopening = setTimeout(open, reopenDelay(failures++))
    })
  }

  open()
  return () => {
    clearTimeout(reopening)
    stream.close()
  }
}
