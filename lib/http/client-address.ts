import type { IncomingHttpHeaders } from 'node:http'

/** Overwritten by the server on every request, so a visitor cannot choose it. */
export const CLIENT_ADDRESS_HEADER = 'x-client-address'

export function clientAddress(headers: IncomingHttpHeaders): string {
  return String(headers[CLIENT_ADDRESS_HEADER] ?? 'unknown')
}

/** Each trusted proxy appends the address it heard from; anything further left is hearsay. */
export function resolveClientAddress(
  socketAddress: string,
  forwardedFor: string | undefined,
  trustedHops: number,
): string {
  const forwarded = (forwardedFor ?? '').split(',').map((hop) => hop.trim())
  const chain = [...forwarded.filter(Boolean), socketAddress]
  const address = chain[Math.max(0, chain.length - 1 - trustedHops)] ?? socketAddress
  return address.replace(/^::ffff:(?=\d+\.)/, '')
}
