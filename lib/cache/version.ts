export interface ContentVersion {
  /** The last one read, so it outlives an outage. Null before that, and nothing is cached under null. */
  stamp: string | null
  /** False while Postgres does not answer. */
  reachable: boolean
}

declare global {
  var scanwrightContentVersion: ContentVersion | undefined
}

/** On the global object, as the server, the cache handler and the pages are separate bundles. */
export const contentVersion: ContentVersion = (globalThis.scanwrightContentVersion ??= {
  stamp: null,
  reachable: false,
})

/** Runs `load` once for each content version. A failure is not kept. */
export function perVersion<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let kept: { stamp: string; value: Promise<Value> } | null = null
  return () => {
    const { stamp } = contentVersion
    if (stamp === null) return load()
    if (kept?.stamp !== stamp) {
      const value = load().catch((error: unknown) => {
        kept = null
        throw error
      })
      kept = { stamp, value }
    }
    return kept.value
  }
}
