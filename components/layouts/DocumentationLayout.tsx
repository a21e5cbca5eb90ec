import type { ReactNode } from 'react'
import { type LayoutProps, Main } from './Main'
import { SectionNav } from './SectionNav'

const links = [
  { label: 'Tool guides', href: '/docs/tools' },
  { label: 'API reference', href: '/docs/api/v2' },
  { label: 'Change log', href: '/change-log' },
]

/** Adds the navigation between the manuals. */
export function DocumentationLayout(props: LayoutProps): ReactNode {
  return (
    <>
      <SectionNav label="Manuals" links={links} path={props.frame.path} />
      <Main {...props} />
    </>
  )
}
