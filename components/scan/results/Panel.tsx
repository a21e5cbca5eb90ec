import type { ReactNode } from 'react'
import { Card } from '@/components/ui/Card'

interface PanelProps {
  title: string
  icon: ReactNode
  count: number
  children: ReactNode
}

export function Panel({ title, icon, count, children }: PanelProps): ReactNode {
  return (
    <Card as="section" aria-label={title} className="overflow-hidden">
      <h3 className="flex items-center gap-2.5 border-b bg-sunken px-5 py-3 text-sm font-semibold">
        {icon}
        {title}
        <span className="font-normal text-muted tabular-nums"> {count.toLocaleString('en')}</span>
      </h3>
      {children}
    </Card>
  )
}
