import { domainFinder } from './domains/domain-finder'
import { networkScanner } from './network/network-scanner'
import { ping } from './ping/ping'
import { portScanner } from './ports/port-scanner'
import { subdomainFinder } from './subdomains/subdomain-finder'
import { subdomainTakeover } from './takeover/subdomain-takeover'
import { tlsScanner } from './tls/tls-scanner'
import type { Tool } from './tool'
import { whois } from './whois/whois'
import { zoneTransfer } from './zone-transfer/zone-transfer'

export const networkTools: Tool[] = [
  portScanner,
  tlsScanner,
  networkScanner,
  subdomainFinder,
  domainFinder,
  subdomainTakeover,
  zoneTransfer,
  whois,
  ping,
]
