import type { IncomingHttpHeaders } from 'node:http'

/** Overwritten by the server on every request, so a visitor cannot choose it. */
export const CLIENT_ADDRESS_HEADER = 'x-client-address'

export function clientAddress(headers: IncomingHttpHeaders): string {
  return String(headers[CLIENT_ADDRESS_HEADER] ?? 'unknown')
}
