import clsx from 'clsx'
import type { ReactNode } from 'react'

/** Marks invented starter content. */
export function SampleLabel({ className }: { className?: string }): ReactNode {
  return (
    <span
      title="Invented content that shows how this part looks"
      className={clsx(
        'inline-block shrink-0 rounded border border-dashed border-muted/50 px-1.5 align-middle font-mono text-[0.6875rem] leading-[1.125rem] font-normal tracking-normal text-muted normal-case',
        className,
      )}
    >
      Sample
    </span>
  )
}
