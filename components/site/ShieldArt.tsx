import clsx from 'clsx'
import type { ReactNode } from 'react'
import { SHIELD_PATH } from '@/lib/shield'

/** Shields within shields, faint enough to lie behind text on any background. */
export function ShieldArt({ className }: { className?: string }): ReactNode {
  return (
    <svg
      data-art="shield"
      aria-hidden
      viewBox="-12 -12 24 24"
      className={clsx('pointer-events-none fill-teal-400 stroke-teal-400', className)}
    >
      {[1, 0.8, 0.6, 0.4].map((scale) => (
        <path
          key={scale}
          d={SHIELD_PATH}
          transform={`scale(${scale}) translate(-12 -12)`}
          vectorEffect="non-scaling-stroke"
          fillOpacity={0.018}
          strokeOpacity={0.3 - scale * 0.2}
        />
      ))}
    </svg>
  )
}
