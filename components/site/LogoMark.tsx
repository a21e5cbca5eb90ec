import type { ReactNode } from 'react'
import { LOGO_BANDS } from '@/lib/shield'

export function LogoMark(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 24 24" className="size-6.5 shrink-0 fill-accent">
      {LOGO_BANDS.map((band) => (
        <path key={band.d} {...band} />
      ))}
    </svg>
  )
}
