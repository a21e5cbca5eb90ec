import type { ReactNode } from 'react'
import { Badge, type BadgeTone } from '@/components/ui/Badge'
import type { Cell, Column } from '@/lib/scan/results/table'
import { WebLink } from './WebLink'

const httpTones: Record<string, BadgeTone> = { 2: 'success', 3: 'low', 4: 'warning', 5: 'danger' }

function portTone(state: string): BadgeTone {
  if (state === 'open') return 'success'
  return state === 'closed' ? 'neutral' : 'warning'
}

function Value({ value, look }: { value: string | number; look: Column['look'] }): ReactNode {
  const text = String(value)
  switch (look) {
    case 'code':
      return <span className="font-mono text-[0.8125rem] text-ink">{text}</span>
    case 'link':
      return <WebLink address={text} />
    case 'port-state':
      return <Badge tone={portTone(text)}>{text}</Badge>
    case 'http-status':
      return <Badge tone={httpTones[text.charAt(0)]}>{text}</Badge>
    case 'number':
      return <span className="tabular-nums">{value.toLocaleString('en')}</span>
    case 'percent':
      return (
        <span className="flex items-center gap-2 tabular-nums">
          <span className="h-1.5 w-14 overflow-hidden rounded-full bg-line">
            <span style={{ width: `${Number(value)}%` }} className="block h-full bg-accent" />
          </span>
          {text}%
        </span>
      )
    default:
      return text
  }
}

export function TableCell({ value, look }: { value: Cell; look: Column['look'] }): ReactNode {
  return (
    <td className="py-3 pl-5 text-body last:pr-5">
      <div className="w-max max-w-md leading-5.5 wrap-anywhere">
        {value === null ? (
          <span className="text-muted">–</span>
        ) : (
          <Value value={value} look={look} />
        )}
      </div>
    </td>
  )
}
