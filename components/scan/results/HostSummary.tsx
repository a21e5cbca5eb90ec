import type { ReactNode } from 'react'
import { Card } from '@/components/ui/Card'
import { capitalise } from '@/lib/scan/format'
import type { Host } from '@/lib/scan/results/results'

export function HostSummary({ host }: { host: Host }): ReactNode {
  const facts = [
    { label: 'Host', value: host.status && capitalise(host.status), absent: 'Unknown' },
    { label: 'IP address', value: host.address, absent: 'Unknown' },
    { label: 'Hostnames', value: host.names.join(', '), absent: 'None' },
    { label: 'Operating system', value: host.system, absent: 'Not detected', note: host.systemCpe },
  ]
  return (
    <Card>
      <dl className="grid grid-cols-2 gap-5 p-5 lg:grid-cols-4">
        {facts.map(({ label, value, absent, note }) => (
          <div key={label} className="wrap-anywhere">
            <dt className="text-[0.8125rem] text-muted">{label}</dt>
            <dd className={value ? 'mt-1 font-medium' : 'mt-1 text-muted'}>{value || absent}</dd>
            {note && <dd className="font-mono text-xs text-muted">{note}</dd>}
          </div>
        ))}
      </dl>
    </Card>
  )
}
