import type { ReactNode } from 'react'
import { type LayoutProps, Main } from './Main'

/** For pages with one purpose. `Layout` leaves out the menus around it. */
export function BlankLayout(props: LayoutProps): ReactNode {
  return <Main {...props} className="grid grid-cols-1 content-center" />
}
