import { randomBytes } from 'node:crypto'
import type { RichText } from './lexical-html'

export type LexicalNode = RichText['root']['children'][number]

export const textFormats = { strong: 1, emphasis: 2, code: 16 }

function nodeId(): string {
  return randomBytes(12).toString('hex')
}

export function textNode(text: string, format = 0): LexicalNode {
  return { type: 'text', version: 1, text, format, detail: 0, mode: 'normal', style: '' }
}

export function elementNode(
  type: string,
  children: LexicalNode[],
  extra: object = {},
): LexicalNode {
  return { type, version: 1, children, direction: null, format: '', indent: 0, ...extra }
}

export function linkNode(url: string, children: LexicalNode[]): LexicalNode {
  return elementNode('link', children, {
    version: 3,
    id: nodeId(),
    fields: { linkType: 'custom', url, newTab: false },
  })
}

export function blockNode(blockType: string, fields: object): LexicalNode {
  return {
    type: 'block',
    version: 2,
    format: '',
    fields: { id: nodeId(), blockName: '', blockType, ...fields },
  }
}

export function uploadNode(mediaId: number): LexicalNode {
  return {
    type: 'upload',
    version: 3,
    format: '',
    id: nodeId(),
    relationTo: 'media',
    value: mediaId,
    fields: null,
  }
}

export function richText(children: LexicalNode[]): RichText {
  // The editor refuses a root without children.
  const nodes = children.length > 0 ? children : [elementNode('paragraph', [])]
  return {
    root: { type: 'root', version: 1, children: nodes, direction: null, format: '', indent: 0 },
  }
}
