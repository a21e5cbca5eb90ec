import Hashids from 'hashids'

// Changing these breaks every link to a scan. They hide the count of scans; they grant no access.
const hashids = new Hashids('scan', 8)

export function encodeScanId(id: number): string {
  return hashids.encode(id)
}

export function decodeScanId(encodedId: string): number | null {
  if (encodedId.length > 32 || !hashids.isValidId(encodedId)) return null
  const [id, ...rest] = hashids.decode(encodedId)
  return typeof id === 'number' && rest.length === 0 ? id : null
}

export function scanListPath(toolLink: string): string {
  return `${toolLink.replace(/\/$/, '')}/scans`
}

export function scanPath(toolLink: string, id: number): string {
  return `${scanListPath(toolLink)}/${encodeScanId(id)}`
}

/** Null off the scan pages. On them, the id of the scan shown, which is null for a list. */
export function matchScanPage(path: string): { id: number | null } | null {
  const match = /^[^?#]*\/scans(?:\/([^/?#]+))?(?:$|[?#])/.exec(path)
  return match && { id: match[1] ? decodeScanId(match[1]) : null }
}
