import type { ComponentType } from 'react'
import { lazyComponent } from './lazy-component'

/** The fields of a page's props that name the parts it is drawn with. */
export interface PartNames {
  frame?: { layout: string }
  content?: { view?: string; blocks?: { type: string }[] }
}

type PartName = `${'layout' | 'view' | 'block'}:${string}`

const loaders = new Map<PartName, () => Promise<unknown>>()

/** A lazy component that `preloadParts` can find by its name. */
export function lazyPart<Props>(
  name: PartName,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  loaders.set(name, load)
  return lazyComponent(load)
}

export async function preloadParts({ frame, content }: PartNames): Promise<void> {
  const load = (names: PartName[]): Promise<unknown> =>
    Promise.all(names.map(async (name) => loaders.get(name)?.()))
  await load([`layout:${frame?.layout}`, `view:${content?.view}`])
  // The view's chunk is what knows the blocks.
  await load(content?.blocks?.map(({ type }): PartName => `block:${type}`) ?? [])
}
