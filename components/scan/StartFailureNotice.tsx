import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/Notice'
import type { StartFailure } from '@/lib/scan/hooks/use-start-scan'

export function StartFailureNotice({ failure }: { failure: StartFailure | null }): ReactNode {
  return (
    failure && (
      <Notice tone="error" title={failure.title}>
        {failure.text}
      </Notice>
    )
  )
}
