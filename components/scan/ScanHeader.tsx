import type { ReactNode } from 'react'
import { Breadcrumbs } from '@/components/ui/Breadcrumbs'
import { Container } from '@/components/ui/Container'
import type { Crumb } from '@/lib/content/types'

interface ScanHeaderProps {
  title: string
  crumbs?: Crumb[]
  actions?: ReactNode
  children?: ReactNode
}

/** Tighter than `PageHeader`: its title may be a long URL, and results should start on screen. */
export function ScanHeader({ title, crumbs, actions, children }: ScanHeaderProps): ReactNode {
  return (
    <div className="theme-dark bg-surface py-8 sm:py-10">
      <Container>
        {crumbs && <Breadcrumbs crumbs={crumbs} className="mb-3" />}
        <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-4">
          <h1 className="line-clamp-3 min-w-0 flex-[1_1_20rem] text-2xl leading-tight font-semibold tracking-tight wrap-anywhere sm:text-4xl">
            {title}
          </h1>
          {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
        </div>
        {children}
      </Container>
    </div>
  )
}
