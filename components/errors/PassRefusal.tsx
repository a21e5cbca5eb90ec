import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/Button'
import { PageHeader } from '@/components/ui/PageHeader'

export interface RefusalText {
  title: string
  advice: string
}

/** For a signed link that leads nowhere any more. */
export function PassRefusal({ content }: { content: RefusalText }): ReactNode {
  return (
    <PageHeader title={content.title} lead={content.advice}>
      <ButtonLink href="/">Go to the home page</ButtonLink>
    </PageHeader>
  )
}
