import ipaddr from 'ipaddr.js'
import type { Settings } from '@/scanner/settings'

export type Policy = Pick<Settings, 'SCAN_ALLOW_CIDRS' | 'SCAN_DENY'>

type Address = ipaddr.IPv4 | ipaddr.IPv6
type Range = [Address, number]

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')
const IPV4_COMPATIBLE = ipaddr.parseCIDR('::/96')
/** Azure's host agent answers inside every virtual machine on this public-looking address. */
const AZURE_HOST = ipaddr.parseCIDR('168.63.129.16/32')

const DENIED = 'is on the deny list of this service'

/** Why the address may not be contacted, as the end of a sentence; null if it may. */
export function addressRefusal(text: string, policy: Policy): string | null {
  const address = meaningOf(text)
  const denied = policy.SCAN_DENY.some((rule) => typeof rule !== 'string' && within(address, rule))
  if (denied) return DENIED
  const allowed = policy.SCAN_ALLOW_CIDRS.some((range) => within(address, range))
  return allowed || isPublic(address) ? null : 'is not a public address'
}

/** A denied domain covers its subdomains. */
export function nameRefusal(name: string, policy: Policy): string | null {
  const dotted = `.${name.toLowerCase()}`
  const denied = policy.SCAN_DENY.some(
    (rule) => typeof rule === 'string' && dotted.endsWith(`.${rule}`),
  )
  return denied ? DENIED : null
}

/** One spelling for each address, so that what is connected to is what was checked. */
export function canonicalAddress(text: string): string {
  return meaningOf(text).toString()
}

function meaningOf(text: string): Address {
  const address = ipaddr.process(text)
  const embedded = address.toByteArray().slice(12)
  // `::` and `::1` lie in the compatible range too, but are addresses of their own.
  return within(address, IPV4_COMPATIBLE) && embedded[0] !== 0
    ? ipaddr.fromByteArray(embedded)
    : address
}

function isPublic(address: Address): boolean {
  if (address.range() !== 'unicast') return false
  return address.kind() === 'ipv4' ? !within(address, AZURE_HOST) : within(address, GLOBAL_IPV6)
}

function within(address: Address, range: Range): boolean {
  return address.kind() === range[0].kind() && address.match(range)
}
