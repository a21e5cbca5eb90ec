import { type ComponentType, lazy } from 'react'

function hasNavigated(): boolean {
  if (typeof window === 'undefined') return false
  const [first] = performance.getEntriesByType('navigation')
  return first !== undefined && new URL(first.name).pathname !== location.pathname
}

/**
 * A component with a chunk of its own. With no Suspense boundary, it renders on the server, and a
 * navigation keeps the old page until the chunk has loaded.
 */
export function lazyComponent<Props>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => {
    try {
      return { default: await load() }
    } catch (error) {
      if (!hasNavigated()) throw error
      // A new release has removed the chunk, or the network failed. The address is already the new
      // page's, so load that in full, and leave the old page up until then.
      location.reload()
      return new Promise<never>(() => undefined)
    }
  })
}
