import { createReadStream } from 'node:fs'
import { readdir, realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import { Readable } from 'node:stream'
import { Refusal } from './refusal'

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
const imageExtension = /\.(png|jpe?g|gif|webp|avif|svg)$/i

function isDataInFolder(name: string): boolean {
  const hidden = name.split('/').some((part) => part.startsWith('.') || part === 'node_modules')
  return !hidden && dataExtension.test(name)
}

function isMissing(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^ENO(ENT|TDIR)$/.test(String(error.code))
}

async function existing(location: string): Promise<string | null> {
  try {
    return await realpath(location)
  } catch (error) {
    if (isMissing(error)) return null
    throw error
  }
}

async function diskFile(location: string, name: string, root: string): Promise<ImportFile> {
  return {
    name,
    size: (await stat(location)).size,
    open: () => createReadStream(location),
    async neighbour(link) {
      const base = link.startsWith('/') ? root : path.dirname(location)
      const found = await existing(path.join(base, link))
      // A document must not pull in files from elsewhere on the machine.
      if (!found?.startsWith(path.join(root, path.sep))) return null
      return (await stat(found)).isFile() ? diskFile(found, path.basename(link), root) : null
    },
  }
}

/** The file at a path, or the data files anywhere in the folder there. */
export async function filesAt(given: string, from: string): Promise<ImportFile[]> {
  const location = await existing(path.resolve(from, given))
  if (!location) throw new Refusal(`There is no file or folder at ${given}.`)
  const found = await stat(location)
  if (found.isFile()) {
    return [await diskFile(location, given, path.dirname(location))]
  }
  if (!found.isDirectory()) throw new Refusal(`${given} is not a file. Save the data to one first.`)

  const files: ImportFile[] = []
  for (const entry of await readdir(location, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name)
    const name = path.relative(location, file).split(path.sep).join('/')
    if (entry.isFile() && isDataInFolder(name)) {
      files.push({
        ...(await diskFile(file, path.posix.join(given, name), location)),
        isFromFolder: true,
      })
    }
  }
  if (files.length === 0) throw new Refusal(`${given} holds no JSON, CSV, gzip or Markdown file.`)
  return files.sort((one, other) => one.name.localeCompare(other.name))
}

const CHUNK_BYTES = 64 * 1024

function* chunks(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES)
  }
}

/** The data files of an upload, by name. Its images are reached as their neighbours. */
export function uploadedFiles(contents: Map<string, Uint8Array>): ImportFile[] {
  const files = [...contents].map(([name, bytes]): ImportFile => ({
    name,
    size: bytes.length,
    isFromFolder: name.includes('/'),
    open: () => Readable.from(chunks(bytes)),
    async neighbour(link) {
      const exact = path.posix.join(path.posix.dirname(name), link)
      // Files picked one by one arrive without their folders.
      const bare = path.posix.basename(link)
      return (
        files.find((file) => file.name === exact) ??
        files.find((file) => file.name === bare) ??
        null
      )
    },
  }))
  return files.filter(({ name, isFromFolder }) =>
    isFromFolder ? isDataInFolder(name) : !imageExtension.test(name),
  )
}
