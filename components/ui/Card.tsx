import clsx from 'clsx'
import type { HTMLAttributes, ReactNode } from 'react'

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'li' | 'article' | 'section' | 'figure' | 'aside'
  /** For a card that holds a `stretched` link. */
  interactive?: boolean
}

/** A raised panel. It has no padding of its own. */
export function Card({ as: Tag = 'div', interactive, className, ...rest }: CardProps): ReactNode {
  return (
    <Tag
      {...rest}
      className={clsx(
        'relative min-w-0 rounded-2xl border bg-raised shadow-card',
        interactive && 'group transition hover:border-line-strong/60 hover:shadow-lift',
        className,
      )}
    />
  )
}
