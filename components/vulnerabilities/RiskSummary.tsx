import type { ReactNode } from 'react'
import { Card } from '@/components/ui/Card'
import { DateText } from '@/components/ui/DateText'
import { severityLabels } from '@/components/ui/SeverityBadge'
import type { VulnerabilityDetail } from '@/lib/vulnerabilities/views'
import { formatProbability } from './format'

function Figure({
  label,
  value,
  children,
}: {
  label: string
  value: string
  children: ReactNode
}): ReactNode {
  return (
    <Card className="p-5">
      <dt className="text-sm font-medium text-muted">{label}</dt>
      <dd className="mt-1 text-3xl font-semibold tracking-tight text-ink tabular-nums">{value}</dd>
      <dd className="mt-1.5 text-sm text-muted">{children}</dd>
    </Card>
  )
}

/** The three figures that decide what to patch first. */
export function RiskSummary({ entry }: { entry: VulnerabilityDetail }): ReactNode {
  const { cvss, cvssScore, severity, epssScore, epssPercentile, epssDate, exploitation } = entry
  return (
    <dl className="grid gap-4 md:grid-cols-3">
      <Figure
        label={`CVSS ${cvss.version ?? ''} score`}
        value={cvssScore?.toFixed(1) ?? 'Unscored'}
      >
        {severity ? `${severityLabels[severity]} severity` : 'We hold no score for it'}
        {cvss.source && `, as scored by ${cvss.source}`}.
      </Figure>
      <Figure label="Exploited in the wild" value={exploitation ? 'Yes' : 'Not known'}>
        {exploitation?.addedAt ? (
          <>
            Listed by CISA on <DateText date={exploitation.addedAt} />.
          </>
        ) : (
          `We hold ${exploitation ? 'reports' : 'no report'} of attacks.`
        )}
        {exploitation?.ransomware && ' Used in ransomware campaigns.'}
      </Figure>
      <Figure
        label="EPSS probability"
        value={epssScore === null ? 'No estimate' : formatProbability(epssScore)}
      >
        The chance of exploitation within 30 days
        {epssDate && (
          <>
            {' '}
            of <DateText date={epssDate} />
          </>
        )}
        .{epssPercentile !== null && ` Percentile: ${formatProbability(epssPercentile)}.`}
      </Figure>
    </dl>
  )
}
