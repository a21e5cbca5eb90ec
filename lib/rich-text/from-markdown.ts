import type { Blockquote, Image, List, Nodes, Table } from 'mdast'
import remarkGfm from 'remark-gfm'
import remarkInlineLinks from 'remark-inline-links'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { visit } from 'unist-util-visit'
import { calloutMarker, codeLanguage } from './languages'
import type { RichText } from './lexical-html'
import {
  blockNode,
  elementNode,
  type LexicalNode,
  linkNode,
  richText,
  textFormats,
  textNode,
  uploadNode,
} from './lexical-nodes'

/** Gives the media id of an image, or null to keep it as a link. */
export type ImageResolver = (url: string, alt: string) => Promise<number | null>

type MediaIds = Map<Image, number>

const parser = unified().use(remarkParse).use(remarkGfm)
const LINE_BREAK: LexicalNode = { type: 'linebreak', version: 1 }
const inlineTypes = ['text', 'link', 'linebreak']

/** Gathers runs of inline nodes into paragraphs. Lexical has images and code only between those. */
function asBlocks(nodes: LexicalNode[]): LexicalNode[] {
  const blocks: LexicalNode[] = []
  let run: LexicalNode[] | null = null
  for (const node of nodes) {
    if (!inlineTypes.includes(node.type)) {
      blocks.push(node)
      run = null
    } else if (run) {
      run.push(node)
    } else if (node.text !== ' ') {
      blocks.push(elementNode('paragraph', (run = [node])))
    }
  }
  return blocks
}

/** Quotes and list items hold lines, not paragraphs. */
function asLines(nodes: Nodes[], media: MediaIds): LexicalNode[] {
  return nodes.flatMap((node, index) =>
    node.type === 'paragraph'
      ? [...(index > 0 ? [LINE_BREAK] : []), ...convertAll(node.children, media)]
      : convert(node, media),
  )
}

function convertList(list: List, media: MediaIds, indent = 0): LexicalNode {
  const items = list.children.flatMap(({ children }) => [
    asLines(
      children.filter((child) => child.type !== 'list'),
      media,
    ),
    ...children.flatMap((child) =>
      child.type === 'list' ? [[convertList(child, media, indent + 1)]] : [],
    ),
  ])
  const start = list.start ?? 1
  return elementNode(
    'list',
    items.map((children, index) =>
      elementNode('listitem', children, { value: start + index, indent }),
    ),
    {
      start,
      ...(list.ordered ? { listType: 'number', tag: 'ol' } : { listType: 'bullet', tag: 'ul' }),
    },
  )
}

function convertTable(table: Table, media: MediaIds): LexicalNode {
  const rows = table.children.map((row, index) =>
    row.children.map((cell) =>
      elementNode('tablecell', richText(asBlocks(convertAll(cell.children, media))).root.children, {
        headerState: index === 0 ? 1 : 0,
        colSpan: 1,
        rowSpan: 1,
        backgroundColor: null,
      }),
    ),
  )
  return elementNode(
    'table',
    rows.map((cells) => elementNode('tablerow', cells)),
  )
}

function convertQuote({ children }: Blockquote, media: MediaIds): LexicalNode {
  const opening = children[0]?.type === 'paragraph' ? children[0].children[0] : undefined
  const marker = opening?.type === 'text' && calloutMarker.exec(opening.value)
  if (!marker) return elementNode('quote', asLines(children, media))
  opening.value = opening.value.slice(marker[0].length)
  return blockNode('callout', {
    tone: marker[1]?.toLowerCase(),
    body: richText(convertAll(children, media)),
  })
}

function convert(node: Nodes, media: MediaIds, format = 0): LexicalNode[] {
  switch (node.type) {
    case 'text':
    case 'html':
      return node.value ? [textNode(node.value.replace(/\r?\n/g, ' '), format)] : []
    case 'inlineCode':
      return [textNode(node.value, format | textFormats.code)]
    case 'strong':
    case 'emphasis':
      return convertAll(node.children, media, format | textFormats[node.type])
    case 'break':
      return [LINE_BREAK]
    case 'link': {
      const children = convertAll(node.children, media, format)
      return children.every(({ type }) => type === 'text')
        ? [linkNode(node.url, children)]
        : children
    }
    case 'image': {
      const id = media.get(node)
      return [
        id === undefined
          ? linkNode(node.url, [textNode(node.alt || node.url, format)])
          : uploadNode(id),
      ]
    }
    case 'paragraph':
      return asBlocks(convertAll(node.children, media))
    case 'heading':
      return [
        elementNode('heading', convertAll(node.children, media), {
          tag: `h${Math.min(4, Math.max(2, node.depth))}`,
        }),
      ]
    case 'code':
      return [blockNode('Code', { language: codeLanguage(node.lang), code: node.value })]
    case 'thematicBreak':
      return [{ type: 'horizontalrule', version: 1 }]
    case 'list':
      return [convertList(node, media)]
    case 'table':
      return [convertTable(node, media)]
    case 'blockquote':
      return [convertQuote(node, media)]
    case 'footnoteReference':
      return [textNode(`[${node.identifier}]`, format)]
    case 'footnoteDefinition':
      return [
        elementNode('paragraph', [
          textNode(`[${node.identifier}] `),
          ...asLines(node.children, media),
        ]),
      ]
    default:
      return 'children' in node ? convertAll(node.children, media, format) : []
  }
}

function convertAll(nodes: Nodes[], media: MediaIds, format = 0): LexicalNode[] {
  return nodes.flatMap((node) => convert(node, media, format))
}

/** Payload's own Markdown import drops images, so this one works from the syntax tree. */
export async function markdownToLexical(
  markdown: string,
  resolveImage: ImageResolver = async () => null,
): Promise<RichText> {
  const tree = parser.parse(markdown)
  remarkInlineLinks()(tree)
  const images: Image[] = []
  visit(tree, 'image', (image) => void images.push(image))
  const media: MediaIds = new Map()
  for (const image of images) {
    const id = await resolveImage(image.url, image.alt ?? '')
    if (id !== null) media.set(image, id)
  }
  return richText(asBlocks(convert(tree, media)))
}
