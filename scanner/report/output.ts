import type { PortScan, ScanOutput } from '@/lib/scan-contract/outputs'
import { drawFindings } from './findings'
import type { Sheet } from './sheet'
import { drawTable } from './table'

type Columns<Item> = Record<string, (item: Item) => string | number | null | undefined>

export async function drawOutput(sheet: Sheet, { type, data }: ScanOutput): Promise<void> {
  switch (type) {
    case 'findings':
      return drawFindings(sheet, data.findings)
    case 'port_scanner':
      return data ? drawPortScan(sheet, data) : undefined
    case 'subdomains':
      return drawList(sheet, 'Subdomains', data.subdomains, {
        Hostname: (item) => item.hostname,
        Address: (item) => (item.resolved ? item.ip_address : 'Does not resolve'),
        Software: (item) => joined([item.server, item.os, item.technology, item.web_platform]),
        'Page title': (item) => item.page_title,
        Network: (item) => joined([item.whois_netname, item.whois_country]),
      })
    case 'domains':
      return drawList(sheet, 'Related domains', data.domains, {
        Domain: (item) => item.domain,
        Certainty: (item) => `${item.certainty}%`,
        Companies: (item) => joined(item.companies),
        Emails: (item) => joined(item.emails),
        Sources: (item) => joined(item.sources),
      })
    case 'vhost_list':
      return drawList(sheet, 'Virtual hosts', data.virtual_hosts, {
        Host: (item) => item.host,
        Address: (item) => item.ip,
      })
    case 'fuzzing_results':
      return drawList(sheet, 'Paths found', data.fuzzing_results, {
        Word: (item) => item.fuzzing_word,
        URL: (item) => item.url,
        Response: (item) => `${item.http_code} ${item.http_reason}`,
        Size: (item) => `${item.response_size} kB`,
      })
    case 'undefined':
      return
  }
}

async function drawPortScan(sheet: Sheet, scan: PortScan) {
  await drawList(sheet, 'Host', [scan], {
    Address: (host) => host.ip_address,
    Status: (host) => host.status,
    Names: (host) => joined(host.hostnames),
    'Operating system': ({ os }) => (os?.detected ? os.name : null),
  })
  await drawList(sheet, 'Ports', scan.ports, {
    Port: (port) => joined([String(port.port_number), port.protocol], '/'),
    State: (port) => port.port_state,
    Service: (port) => port.service_name,
    Product: (port) => joined([port.service_product, port.service_version], ' '),
    Details: (port) => joined([port.service_extrainfo, port.cpe]),
  })
  if (!scan.traceroute?.detected) return
  await drawList(sheet, 'Route', scan.traceroute.nodes, {
    Hop: (node) => node.ttl,
    Address: (node) => node.ipaddr,
    Host: (node) => node.host,
    'Round trip (ms)': (node) => node.rtt,
  })
}

/** Leaves out the columns that no item fills. */
async function drawList<Item>(sheet: Sheet, title: string, items: Item[], columns: Columns<Item>) {
  sheet.heading(title)
  if (items.length === 0) return sheet.paragraph('The scan reported none.')
  const filled = Object.entries(columns).filter(([, read]) => items.some((item) => read(item)))
  await drawTable(sheet, {
    headers: filled.map(([header]) => header),
    rows: items.map((item) => filled.map(([, read]) => String(read(item) ?? ''))),
  })
}

function joined(parts: (string | null | undefined)[], separator = ', '): string {
  return parts.filter(Boolean).join(separator)
}
