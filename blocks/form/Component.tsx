import type { ReactNode } from 'react'
import { Card } from '@/components/ui/Card'
import { SplitSection } from '@/components/ui/Section'
import { TickList } from '@/components/ui/TickList'
import type { BlockProps } from '@/lib/content/blocks/types'
import { AssessmentForm } from '@/components/forms/AssessmentForm'
import { ContactForm } from '@/components/forms/ContactForm'

export function Form({ block }: BlockProps<'form'>): ReactNode {
  return (
    <SplitSection
      block={block}
      aside={block.points.length > 0 && <TickList items={block.points} className="mt-8" />}
    >
      <Card className="p-5 shadow-lift sm:p-9">
        {block.form === 'assessment' ? <AssessmentForm /> : <ContactForm />}
      </Card>
    </SplitSection>
  )
}
