import type { ReactNode } from 'react'
import { Glow, type LayoutProps, Main } from './Main'

/** For ordinary pages. */
export function DefaultLayout(props: LayoutProps): ReactNode {
  return <Main {...props} art={<Glow />} />
}
