import clsx from 'clsx'
import type { ReactNode } from 'react'
import type { IconName } from './icon-names'

/** Decorative: say in text what it means. Drawn from a sprite, so icons add no JavaScript. */
export function Icon({
  name,
  className = 'size-4',
}: {
  name: IconName
  className?: string
}): ReactNode {
  return (
    <svg
      aria-hidden
      className={clsx('shrink-0', className)}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.75}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <use href={`/icons.svg#${name}`} />
    </svg>
  )
}

export function IconTile({ name }: { name: IconName }): ReactNode {
  return (
    <span className="grid size-10 shrink-0 place-items-center rounded-lg border border-accent/20 bg-signal/10 text-accent">
      <Icon name={name} className="size-5" />
    </span>
  )
}
