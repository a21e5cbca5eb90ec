import { XMLBuilder } from 'fast-xml-parser'

const builder = new XMLBuilder({
  ignoreAttributes: false,
  suppressBooleanAttributes: false,
  suppressEmptyNode: true,
})

/** Values are escaped; keys that start with `@_` are attributes. */
export function toXml(document: object): string {
  const xml: string = builder.build(document)
  // XML has no way to write these, not even escaped.
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')}`
}
