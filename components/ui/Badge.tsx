import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'

const tones = {
  neutral: 'text-muted',
  accent: 'text-accent',
  success: 'text-success',
  warning: 'text-warning',
  danger: 'text-danger',
  critical: 'text-critical',
  high: 'text-high',
  medium: 'text-medium',
  low: 'text-low',
  info: 'text-info',
}

export type BadgeTone = keyof typeof tones

export function Badge({
  tone = 'neutral',
  className,
  ...span
}: ComponentProps<'span'> & { tone?: BadgeTone }): ReactNode {
  return (
    <span
      {...span}
      className={clsx(
        'inline-flex shrink-0 items-center gap-1.5 rounded-md border border-current/20 bg-current/8 px-2 py-0.5 text-xs font-medium whitespace-nowrap',
        tones[tone],
        className,
      )}
    />
  )
}
