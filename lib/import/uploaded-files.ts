import path from 'node:path'
import { Readable } from 'node:stream'
import { type ImportFile, isDataInFolder } from './file'

const imageExtension = /\.(png|jpe?g|gif|webp|avif|svg)$/i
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
