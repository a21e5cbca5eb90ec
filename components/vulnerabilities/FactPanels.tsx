import type { ReactNode } from 'react'
import { Card } from '@/components/ui/Card'
import { DateText } from '@/components/ui/DateText'
import { Link } from '@/components/ui/Link'
import { listHref } from '@/lib/vulnerabilities/list-query'
import type { VulnerabilityDetail } from '@/lib/vulnerabilities/views'

function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card as="section" className="space-y-3 p-5 text-sm wrap-anywhere">
      <h2 className="text-base font-semibold text-ink">{title}</h2>
      {children}
    </Card>
  )
}

function Facts({ facts }: { facts: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="divide-y">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name} className="flex justify-between gap-4 py-2 last:pb-0">
            <dt className="shrink-0 text-muted">{name}</dt>
            <dd className="text-right font-medium text-ink">{value}</dd>
          </div>
        ))}
    </dl>
  )
}

export function FactPanels({ entry }: { entry: VulnerabilityDetail }): ReactNode {
  const { cveId, vendor, cvss, cwes, disclosedAt, revisedAt } = entry
  return (
    <div className="space-y-4">
      <Panel title="Record">
        <Facts
          facts={[
            [
              'CVE id',
              <a key="id" className="link" href={`https://www.cve.org/CVERecord?id=${cveId}`}>
                {cveId}
              </a>,
            ],
            [
              'Vendor',
              vendor && (
                <Link className="link" href={listHref({ vendor })}>
                  {vendor}
                </Link>
              ),
            ],
            ['Product', entry.product],
            ['Disclosed', disclosedAt && <DateText date={disclosedAt} />],
            ['Revised', revisedAt && <DateText date={revisedAt} />],
            ['Assigned by', entry.assigner],
          ]}
        />
      </Panel>
      {cvss.vector && (
        <Panel title="CVSS vector">
          <p className="rounded-lg bg-sunken px-2.5 py-2 font-mono text-xs leading-5 tracking-tight">
            {cvss.vector}
          </p>
          {cvss.metrics.length > 0 && (
            <Facts facts={cvss.metrics.map(({ name, value }) => [name, value])} />
          )}
        </Panel>
      )}
      {cwes.length > 0 && (
        <Panel title="Weaknesses">
          <ul className="space-y-2">
            {cwes.map(({ id, name }) => (
              <li key={id}>
                <a
                  className="font-mono link"
                  href={`https://cwe.mitre.org/data/definitions/${id.replace('CWE-', '')}.html`}
                >
                  {id}
                </a>{' '}
                {name}
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  )
}
