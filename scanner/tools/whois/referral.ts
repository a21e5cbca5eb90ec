export interface WhoisServer {
  host: string
  port: number
}

export const WHOIS_PORT = 43

const REFERRAL =
  /^[ \t]*(?:refer|whois|ReferralServer|Registrar WHOIS Server):[ \t]*(?:whois:\/\/)?([a-z\d][a-z\d.-]{0,252})(?::(\d{1,5}))?\/?[ \t]*$/im

/** The server that an answer names as knowing more: IANA, ARIN and registries each word it differently. */
export function findReferral(answer: string): WhoisServer | null {
  const [, host, port = WHOIS_PORT] = REFERRAL.exec(answer) ?? []
  if (!host || Number(port) < 1 || Number(port) > 65_535) return null
  return { host: host.toLowerCase(), port: Number(port) }
}
