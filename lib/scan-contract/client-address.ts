import ipaddr from 'ipaddr.js'

/** Some proxies, such as Azure's, add the client's port: `192.0.2.1:5000`, `[2001:db8::1]:5000`. */
function withoutPort(hop: string): string {
  return hop.replace(/^\[(.+)\](?::\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1')
}

/** Each trusted proxy appends the address that it heard from; the rest is the client's own word. */
export function resolveClientAddress(
  socket: string,
  forwardedFor: string | undefined,
  trustedHops: number,
): string {
  const nearestFirst = [socket, ...(forwardedFor ?? '').split(',').reverse()]
  const trusted = nearestFirst.slice(0, trustedHops + 1).map((hop) => withoutPort(hop.trim()))
  const address = trusted.findLast((hop) => ipaddr.isValid(hop))
  return address ? ipaddr.process(address).toString() : 'unknown'
}

/** What limits count by. An IPv6 subscriber has a whole /64, and could change address at will. */
export function clientKey(address: string): string {
  return ipaddr.IPv6.isValid(address)
    ? `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`
    : address
}
