import { type ComponentType, createContext, type ReactNode, use } from 'react'

export type PartName = `${'layout' | 'view' | 'block' | 'piece'}:${string}`

/** On the server, collects the parts that a page is drawn with. Parents come before their children. */
export const DrawnParts = createContext<Set<PartName> | undefined>(undefined)

const loaders = new Map<string, () => Promise<void>>()

/** Loads those of the named parts that are known. A part is known once its parent has loaded. */
export async function loadParts(names: string[]): Promise<void> {
  const unknown = names.filter((name) => !loaders.has(name))
  await Promise.all(names.map(async (name) => loaders.get(name)?.()))
  if (unknown.length > 0 && unknown.length < names.length) await loadParts(unknown)
}

function recover(error: unknown): Promise<never> {
  const [first] = typeof window === 'undefined' ? [] : performance.getEntriesByType('navigation')
  if (!first || new URL(first.name).pathname === location.pathname) throw error
  // A new release has removed the chunk, or the network failed. The address is already the next
  // page's, so load that in full, and leave the old page up until then.
  location.reload()
  return new Promise(() => undefined)
}

/**
 * A component with a chunk of its own. With no Suspense boundary, it renders on the server, and a
 * navigation keeps the old page until the chunk has loaded. Unlike `React.lazy`, it does not
 * suspend once `loadParts` has fetched it.
 */
export function lazyPart<Props extends object>(
  name: PartName,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let part: Promise<ComponentType<Props>> | undefined
  loaders.set(name, async () => {
    const value = await load()
    // React reads a promise with these two fields at once.
    part ??= Object.assign(Promise.resolve(value), { status: 'fulfilled', value })
  })

  return function Part(props: Props): ReactNode {
    use(DrawnParts)?.add(name)
    const Component = use((part ??= load().catch(recover)))
    return <Component {...props} />
  }
}
