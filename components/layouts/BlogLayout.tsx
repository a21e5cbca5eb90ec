import type { ReactNode } from 'react'
import { Glow, type LayoutProps, Main } from './Main'
import { SectionNav } from './SectionNav'

const links = [
  { label: 'Blog', href: '/blog' },
  { label: 'All articles', href: '/blog/articles' },
  { label: 'Authors', href: '/blog/authors' },
  { label: 'Search', href: '/blog/search' },
  { label: 'RSS', href: '/blog/rss.xml' },
]

/** Adds the blog’s own navigation. */
export function BlogLayout(props: LayoutProps): ReactNode {
  return (
    <>
      <SectionNav label="Blog" links={links} path={props.frame.path} />
      <Main {...props} art={<Glow />} />
    </>
  )
}
