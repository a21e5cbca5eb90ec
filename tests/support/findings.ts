import type { Finding } from '@/lib/scan-contract/findings'

export function aFinding(fields: Partial<Finding> = {}): Finding {
  return {
    vuln_id: 'example',
    name: 'An example finding',
    risk_level: 2,
    confirmed: true,
    vuln_description: 'What was seen.',
    vuln_evidence: { type: 'text', data: 'Server: example' },
    risk_description: 'Why it matters.',
    recommendation: 'What to do.',
    references: ['https://example.com/reference'],
    cwe: 'CWE-693',
    ...fields,
  }
}
