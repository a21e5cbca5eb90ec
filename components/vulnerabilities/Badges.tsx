import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/Badge'
import { Icon } from '@/components/ui/Icon'
import { SeverityBadge } from '@/components/ui/SeverityBadge'
import type { VulnerabilityRow } from '@/lib/vulnerabilities/views'

export function ScoreBadge({
  severity,
  cvssScore,
}: Pick<VulnerabilityRow, 'severity' | 'cvssScore'>): ReactNode {
  if (!severity) return <Badge>Unscored</Badge>
  return <SeverityBadge severity={severity}>{cvssScore?.toFixed(1)}</SeverityBadge>
}

export function ExploitedBadge(): ReactNode {
  return (
    <Badge tone="danger">
      <Icon name="zap" className="size-3" />
      Known exploited
    </Badge>
  )
}
