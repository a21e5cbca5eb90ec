import { lazy, type ReactNode } from 'react'
import type { ScanTool } from '@/lib/content/types'

const ScanForm = lazy(async () => ({
  default: (await import('@/components/scan/ScanForm')).ScanForm,
}))

/** The scan form in a page. Only pages that show it download it. */
export function ScanPanel({ tool }: { tool: ScanTool }): ReactNode {
  return (
    <div className="rounded-2xl border border-ink/12 bg-raised/80 p-4 text-left shadow-lift sm:p-5">
      <ScanForm key={tool.toolLink} tool={tool} />
    </div>
  )
}
