import { RISK } from '@/lib/scan-contract/statuses'
import type { Api } from '@/scanner/tools/api/openapi'
import type { Weakness } from '@/scanner/tools/verdict'
import type { Check } from '@/scanner/tools/web/check'
import { cheatSheet, findingIfAny, OWASP } from '@/scanner/tools/web/finding'
import { isHttps } from '@/scanner/tools/web/page'
import { isExposedInTransit } from '@/scanner/tools/website/pages'

const PLAIN_HTTP: Weakness = {
  vuln_id: 'api-plain-http',
  name: 'The API is offered over plain HTTP',
  risk_level: RISK.medium,
  vuln_description:
    'The API answers over HTTP, or its document tells clients to use an http:// server.',
  risk_description:
    'Tokens and data cross the network in the clear, and generated clients keep doing so.',
  recommendation:
    'List only https:// servers in the document, and refuse requests that come over HTTP.',
  cwe: 'CWE-319',
  owasp: OWASP.cryptography,
  references: [cheatSheet('REST_Security')],
}

export const transport: Check<Api> = {
  id: 'transport',
  name: 'The API uses HTTPS',
  judge(api) {
    const rows = api.servers
      .filter(isExposedInTransit)
      .map(({ href }) => [href, 'Named as a server'])
    if (!isHttps(api)) rows.unshift([api.url.href, 'Answered over HTTP'])
    return findingIfAny(PLAIN_HTTP, ['URL', 'Observed'], rows)
  },
}
