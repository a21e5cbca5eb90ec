import type { RequestContext } from 'payload'

/** Lets one draft through access control. A request's context can be set only by server code. */
export function previewContext(collection: string, id: number): RequestContext {
  return { [`preview:${collection}`]: id }
}

export function previewedId(context: RequestContext, collection: string): number | null {
  const id = context[`preview:${collection}`]
  return typeof id === 'number' ? id : null
}
