import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Icon } from './Icon'
import { InlineText } from './PlainText'

interface TickListProps {
  items: string[]
  /** Flows in lines, not as a column. */
  inline?: boolean
  className?: string
}

export function TickList({ items, inline, className }: TickListProps): ReactNode {
  if (items.length === 0) return null
  return (
    <ul
      className={clsx(
        'text-left leading-6',
        inline
          ? 'flex flex-wrap gap-x-6 gap-y-2 text-sm text-muted'
          : 'space-y-2.5 text-[0.9375rem] text-body',
        className,
      )}
    >
      {items.map((item, index) => (
        <li key={index} className="flex gap-2.5">
          <Icon name="check" className="mt-1 size-4 text-accent" />
          <span className="min-w-0">
            <InlineText text={item} />
          </span>
        </li>
      ))}
    </ul>
  )
}
