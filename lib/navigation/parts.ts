import { type ComponentType, lazy } from 'react'

/** The fields of a page's props that name the parts it is drawn with. */
export interface PartNames {
  frame?: { layout: string }
  content?: { view?: string; blocks?: { type: string }[] }
}

type PartName = `${'layout' | 'view' | 'block'}:${string}`

const loaders = new Map<PartName, () => Promise<unknown>>()

/**
 * A component with a chunk of its own. With no Suspense boundary, it renders on the server, and a
 * navigation keeps the old page until the chunk has loaded.
 */
export function lazyPart<Props>(
  name: PartName,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  loaders.set(name, load)
  return lazy(async () => ({ default: await load() }))
}

export async function preloadParts({ frame, content }: PartNames): Promise<void> {
  const load = (names: PartName[]): Promise<unknown> =>
    Promise.all(names.map(async (name) => loaders.get(name)?.()))
  await load([`layout:${frame?.layout}`, `view:${content?.view}`])
  // The view's chunk is what knows the blocks.
  await load(content?.blocks?.map(({ type }): PartName => `block:${type}`) ?? [])
}
