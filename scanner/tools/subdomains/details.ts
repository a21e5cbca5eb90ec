import type { Subdomain } from '@/lib/scan-contract/outputs'
import type { Target } from '@/lib/scan-contract/target'
import type { Net } from '@/scanner/net/types'
import { botWallOf } from '@/scanner/tools/web/bot-wall'
import { toDocument, toPage } from '@/scanner/tools/web/fetch'
import { firstAnswer } from '@/scanner/tools/web/site'
import { lookUpRdap } from '@/scanner/tools/whois/rdap-lookup'

const LIMITS = { maxBytes: 64 * 1024, timeoutMs: 3000 }
const MAX_TEXT_LENGTH = 120

const short = (text: string | null | undefined) => text?.trim().slice(0, MAX_TEXT_LENGTH) || null

/** The home page of another host, on the target's port if the user named one. */
export function siteAt(host: string, target: Target): Target {
  const port = target.type === 'url' ? Number(new URL(target.name).port) || null : target.port
  return { type: 'hostname', name: host, host, hostIsAddress: false, port }
}

export async function webDetails(net: Net, site: Target): Promise<Partial<Subdomain>> {
  const { response } = await firstAnswer(net, site, LIMITS)
  const page = toDocument(toPage(response))
  const wall = botWallOf(page)
  if (wall) return { page_title: `Behind a bot wall (${wall})` }

  return {
    page_title: short(page.markup?.title),
    server: short(page.headers.get('server')),
    technology: short(page.headers.get('x-powered-by')),
    web_platform: short(page.markup?.metas.find(({ name }) => name === 'generator')?.content),
  }
}

export async function networkDetails(net: Net, address: string): Promise<Partial<Subdomain>> {
  const { name, country } = await lookUpRdap(net, 'ip', address)
  return { whois_netname: short(name), whois_country: short(country) }
}
