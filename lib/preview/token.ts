import { type PublicCollection, publicCollections } from '@/lib/content/options'
import { isSigned, sign } from '@/lib/signature'

const PREVIEW_DAYS = 7
const DAY_MS = 86_400_000

export interface PreviewGrant {
  collection: PublicCollection
  id: number
}

/** Expires at the end of a UTC day, so that autosaves keep one address and the preview stays put. */
export function createPreviewToken({ collection, id }: PreviewGrant, now = Date.now()): string {
  const claim = `${collection}~${id}~${Math.floor(now / DAY_MS) + PREVIEW_DAYS}`
  return `${claim}~${sign('preview', claim)}`
}

export function readPreviewToken(token: string, now = Date.now()): PreviewGrant | null {
  const [name, id, lastDay, ...signature] = token.split('~')
  if (!isSigned('preview', `${name}~${id}~${lastDay}`, signature.join('~'))) return null
  const collection = publicCollections.find((candidate) => candidate === name)
  return collection && Math.floor(now / DAY_MS) <= Number(lastDay)
    ? { collection, id: Number(id) }
    : null
}
