import type { ReactNode } from 'react'
import { Container } from '@/components/ui/Container'

/** A column of reading width, and a side column that follows the scroll. On a phone the side comes first. */
export function ArticleColumns({
  side,
  children,
}: {
  side: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <Container className="grid grid-cols-1 items-start justify-between gap-x-14 gap-y-10 py-12 sm:py-16 lg:grid-cols-[minmax(0,46rem)_21rem]">
      <div className="empty:hidden lg:sticky lg:top-24 lg:order-last lg:-m-2 lg:max-h-[calc(100dvh-6rem)] lg:overflow-y-auto lg:p-2">
        {side}
      </div>
      <div className="min-w-0 space-y-10">{children}</div>
    </Container>
  )
}
