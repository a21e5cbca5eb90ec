import type { ReactNode } from 'react'
import { ScanPanel } from '@/components/tools/ScanPanel'
import { Section } from '@/components/ui/Section'
import { TickList } from '@/components/ui/TickList'
import type { BlockProps } from '@/lib/content/blocks/types'

export function ScanFormSection({ block }: BlockProps<'scanForm'>): ReactNode {
  // The tool may have been unpublished since the page was written.
  if (!block.tool) return null
  return (
    <Section block={block} centered>
      <div className="mx-auto max-w-2xl">
        <ScanPanel tool={block.tool} />
        <TickList items={block.points} inline className="mt-6 sm:justify-center" />
      </div>
    </Section>
  )
}
