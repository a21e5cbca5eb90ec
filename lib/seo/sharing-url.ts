import { isSigned, sign } from '@/lib/signature'
import { shorten } from '@/lib/text'

/** Signed, so that nobody can have words of their own drawn under the site's brand. */
export function generatedImagePath(title: string): string {
  const text = shorten(title, 120)
  return `/sharing-image.png?${new URLSearchParams({ title: text, signature: sign('sharing-image', text) })}`
}

export function isOurTitle(title: string, signature: string): boolean {
  return isSigned('sharing-image', title, signature)
}
