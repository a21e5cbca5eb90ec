import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { visit } from 'unist-util-visit'

export type FoundLink = { href: string } | { collection: string; id: number }

const markdown = unified().use(remarkParse)

function markdownLinks(text: string): FoundLink[] {
  const links: FoundLink[] = []
  if (!/\][(:]/.test(text)) return links
  visit(markdown.parse(text), (node) => {
    if (node.type === 'link' || node.type === 'definition') links.push({ href: node.url })
  })
  return links
}

/** The admin keeps the value of the field that a link's kind hides, so the kind decides. */
function ownLinks(record: Record<string, unknown>): FoundLink[] {
  const { kind = 'url', linkType, url, document, doc } = record
  const related = kind === 'document' ? document : linkType === 'internal' ? doc : undefined
  if (isRecord(related))
    return [{ collection: String(related.relationTo), id: Number(related.value) }]
  return kind === 'url' && linkType !== 'internal' && typeof url === 'string' ? [{ href: url }] : []
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** Every link in a document read at depth 0: link fields, rich text and Markdown. */
export function findLinks(value: unknown): FoundLink[] {
  if (typeof value === 'string') return markdownLinks(value)
  // In rich text, what looks like Markdown is only text.
  if (!isRecord(value) || value.type === 'text' || value.blockType === 'Code') return []
  return [...ownLinks(value), ...Object.values(value).flatMap(findLinks)]
}
