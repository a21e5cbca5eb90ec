import { formatAuthority, parseTarget, type TargetKind } from '@/lib/scan-contract/target'

export type FittedTarget = { ok: true; name: string } | { ok: false; reason: string }

const kindNames: Record<TargetKind, string> = {
  url: 'URL',
  hostname: 'hostname',
  ip_address: 'IP address',
}

export function describeKinds(kinds: TargetKind[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    kinds.map((kind) => kindNames[kind]),
  )
}

/** Reads what was typed as a kind of target that the tool takes: people paste URLs everywhere. */
export function fitTarget(input: string, kinds: TargetKind[]): FittedTarget {
  const parsed = parseTarget(input)
  if (!parsed.ok) return parsed
  const { type, name, host, hostIsAddress, port } = parsed.target
  if (kinds.includes(type)) return { ok: true, name }

  const hostKind = hostIsAddress ? 'ip_address' : 'hostname'
  if (kinds.includes(hostKind)) {
    return { ok: true, name: new URL(name).port ? formatAuthority(host, port) : host }
  }
  if (kinds.includes('url')) {
    const scheme = port === 80 ? 'http' : 'https'
    return { ok: true, name: new URL(`${scheme}://${formatAuthority(host, port)}`).origin }
  }
  return {
    ok: false,
    reason: hostIsAddress
      ? 'This tool takes a hostname, not an IP address.'
      : 'This tool takes an IP address, not a hostname.',
  }
}
