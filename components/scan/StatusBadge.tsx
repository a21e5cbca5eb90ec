import type { ReactNode } from 'react'
import { Badge, type BadgeTone } from '@/components/ui/Badge'
import { Icon } from '@/components/ui/Icon'
import type { IconName } from '@/components/ui/icon-names'
import { capitalise } from '@/lib/scan/format'
import type { ScanRecord } from '@/lib/scan/records/record'
import { type Phase, phaseOf } from '@/lib/scan/status'

export const phaseLooks: Record<Phase, { icon: IconName; tone: BadgeTone; colour: string }> = {
  waiting: { icon: 'clock', tone: 'neutral', colour: 'text-muted' },
  running: { icon: 'spinner', tone: 'accent', colour: 'text-accent' },
  finished: { icon: 'check-circle', tone: 'success', colour: 'text-success' },
  stopped: { icon: 'stop', tone: 'warning', colour: 'text-warning' },
  failed: { icon: 'error', tone: 'danger', colour: 'text-danger' },
  unknown: { icon: 'info', tone: 'neutral', colour: 'text-muted' },
}

export function StatusBadge({ record }: { record: ScanRecord }): ReactNode {
  const { icon, tone } = phaseLooks[phaseOf(record.status)]
  return (
    <Badge tone={tone}>
      <Icon name={icon} className={icon === 'spinner' ? 'size-3.5 animate-spin' : 'size-3.5'} />
      {record.stopPending ? 'Stopping' : capitalise(record.status)}
    </Badge>
  )
}
