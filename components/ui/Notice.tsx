import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Icon } from './Icon'

const tones = {
  info: { icon: 'info', colour: 'text-low' },
  success: { icon: 'check-circle', colour: 'text-success' },
  warning: { icon: 'alert', colour: 'text-warning' },
  error: { icon: 'error', colour: 'text-danger' },
} as const

interface NoticeProps {
  tone?: keyof typeof tones
  title?: string
  className?: string
  children?: ReactNode
}

export function Notice({ tone = 'info', title, className, children }: NoticeProps): ReactNode {
  const { icon, colour } = tones[tone]
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={clsx(
        'flex gap-3 rounded-xl border border-current/25 bg-current/6 p-4 text-left',
        colour,
        className,
      )}
    >
      <Icon name={icon} className="mt-0.5 size-5" />
      <div className="min-w-0 text-sm leading-6 text-body">
        {title && <p className="font-semibold text-ink">{title}</p>}
        {children}
      </div>
    </div>
  )
}
