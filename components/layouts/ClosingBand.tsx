import type { ReactNode } from 'react'
import { Container } from '@/components/ui/Container'

/** A last offer between the content and the footer. Its child is the button. */
export function ClosingBand({
  title,
  text,
  children,
}: {
  title: string
  text: string
  children: ReactNode
}): ReactNode {
  return (
    <aside aria-label={title} className="theme-dark border-t bg-raised py-10 print:hidden">
      <Container className="flex flex-wrap items-center justify-between gap-6">
        <div>
          <p className="text-xl font-semibold tracking-tight">{title}</p>
          <p className="mt-1 text-muted">{text}</p>
        </div>
        {children}
      </Container>
    </aside>
  )
}
