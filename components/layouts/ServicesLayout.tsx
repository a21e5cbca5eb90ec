import type { ReactNode } from 'react'
import { Button } from '@/components/ui/Button'
import { openAssessment } from '@/components/ui/dialog-events'
import { ClosingBand } from './ClosingBand'
import { Glow, type LayoutProps, Main } from './Main'

/** Ends the page with a way to request an assessment. */
export function ServicesLayout(props: LayoutProps): ReactNode {
  return (
    <>
      <Main {...props} art={<Glow />} className="[--art-height:36rem]" />
      <ClosingBand
        title="Have something to test?"
        text="Tell us what it is, and we will answer with a scope and a price."
      >
        <Button aria-haspopup="dialog" onClick={() => openAssessment(props.frame.assessment)}>
          Request assessment
        </Button>
      </ClosingBand>
    </>
  )
}
