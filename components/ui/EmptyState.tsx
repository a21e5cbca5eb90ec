import type { ReactNode } from 'react'
import { IconTile } from './Icon'
import type { IconName } from './icon-names'

interface EmptyStateProps {
  icon?: IconName
  title: string
  children?: ReactNode
  action?: ReactNode
}

export function EmptyState({
  icon = 'search',
  title,
  children,
  action,
}: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center rounded-2xl border border-dashed border-line-strong/50 px-6 py-14 text-center">
      <IconTile name={icon} />
      <p className="mt-4 max-w-full heading-3">{title}</p>
      {children && <div className="mt-2 w-full max-w-md text-muted">{children}</div>}
      {action && <div className="mt-6">{action}</div>}
    </div>
  )
}
