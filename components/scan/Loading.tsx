import type { ReactNode } from 'react'
import { Card } from '@/components/ui/Card'

export function Loading({ label }: { label: string }): ReactNode {
  return (
    <Card role="status" className="divide-y">
      <span className="sr-only">{label}</span>
      {['w-2/5', 'w-3/5', 'w-1/3'].map((width) => (
        <div key={width} className="flex animate-pulse items-center gap-4 p-5">
          <div className="h-5 w-18 rounded-md bg-line" />
          <div className={`h-3.5 rounded-md bg-line ${width}`} />
        </div>
      ))}
    </Card>
  )
}
