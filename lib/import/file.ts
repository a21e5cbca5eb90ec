import type { Readable } from 'node:stream'

/** A file on disk or in an upload. It can be read more than once. */
export interface ImportFile {
  /** Its path as it was given or uploaded. */
  name: string
  size: number
  /** True when it was not chosen itself, but came with its folder. */
  isFromFolder?: boolean
  open: () => Readable
  /** The file that a relative link in this one names, if it is within reach. */
  neighbour: (link: string) => Promise<ImportFile | null>
}

/** What a folder holds besides data: images, licences and so on are passed over in silence. */
const dataExtension = /\.(json|csv|tsv|gz|md|markdown|mdx)$/i

export function isDataInFolder(name: string): boolean {
  const hidden = name.split('/').some((part) => part.startsWith('.') || part === 'node_modules')
  return !hidden && dataExtension.test(name)
}
