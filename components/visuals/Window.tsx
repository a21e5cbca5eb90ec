import type { ReactNode } from 'react'

interface WindowProps {
  title: string
  /** At the far end of the title bar. */
  status?: ReactNode
  children: ReactNode
}

/** The frame of a product visual. It is dark on every background. */
export function Window({ title, status, children }: WindowProps): ReactNode {
  return (
    <div className="theme-dark @container min-w-0 overflow-hidden rounded-2xl border border-navy-700 bg-raised text-left text-[0.8125rem] leading-5 shadow-lift">
      <div className="flex h-11 items-center gap-3 border-b bg-navy-800/50 px-4">
        <span className="size-2 shrink-0 rounded-full bg-signal shadow-[0_0_10px_var(--color-signal)]" />
        <span className="grow truncate font-mono text-xs text-body">{title}</span>
        {status}
      </div>
      {children}
    </div>
  )
}
