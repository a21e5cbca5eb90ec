import type { ReactNode } from 'react'
import { LogoMark } from '@/components/site/LogoMark'
import { getSettings } from '@/lib/content/settings'

export function Icon(): ReactNode {
  return (
    <span className="brand">
      <LogoMark />
    </span>
  )
}

export async function Logo(): Promise<ReactNode> {
  return (
    <span className="brand brand--large">
      <LogoMark />
      {(await getSettings()).name}
    </span>
  )
}
