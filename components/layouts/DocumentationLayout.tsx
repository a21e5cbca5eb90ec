import type { ReactNode } from 'react'
import { type LayoutProps, Main } from './Main'
import { SectionNav } from './SectionNav'

const links = [
  { label: 'Tool guides', href: '/docs/tools' },
  { label: 'API reference', href: '/docs/api/v2' },
  { label: 'Change log', href: '/change-log' },
]

/** For long reading. Inside the manuals, it adds the navigation between them. */
export function DocumentationLayout(props: LayoutProps): ReactNode {
  const { path } = props.frame
  return (
    <>
      {path.startsWith('/docs') && <SectionNav label="Manuals" links={links} path={path} />}
      <Main {...props} />
    </>
  )
}
