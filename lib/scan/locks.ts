/** Locks between tabs. Pages served over plain HTTP have none, and go ahead without. */

export async function exclusively(name: string, task: () => Promise<void>): Promise<void> {
  if (!globalThis.navigator?.locks) return task()
  let started = false
  try {
    await navigator.locks.request(name, () => {
      started = true
      return task()
    })
  } catch (error) {
    // A browser that blocks storage refuses locks too.
    if (started) throw error
    await task()
  }
}

const CLAIM_MS = 60_000

/**
 * True for the first tab to ask. A write to local storage reaches other tabs a moment later, so it
 * cannot decide this: the claim is held until every tab has surely seen the write.
 */
export function claim(name: string): Promise<boolean> {
  if (!globalThis.navigator?.locks) return Promise.resolve(true)
  return new Promise((resolve) => {
    navigator.locks
      .request(name, { ifAvailable: true }, async (lock) => {
        resolve(lock !== null)
        if (lock) await new Promise((release) => setTimeout(release, CLAIM_MS))
      })
      .catch(() => resolve(true))
  })
}
