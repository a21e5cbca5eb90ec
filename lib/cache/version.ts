export interface ContentVersion {
  /** Null until first read, and during the build. Nothing is cached under null. */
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

/** Whether something made under `stamp` may be served. During an outage, old beats nothing. */
export function isServable(stamp: string): boolean {
  return stamp === contentVersion.stamp || !contentVersion.reachable
}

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
