import NextLink from 'next/link'
import type { ComponentProps, ReactNode } from 'react'
import { isPageHref } from './href'

export interface LinkProps extends Omit<ComponentProps<'a'>, 'target'> {
  href: string
  newTab?: boolean
  /** False keeps the scroll position, as a change of filter should. */
  scroll?: boolean
}

/** Any link. Pages of this site are prefetched on hover or touch, not when they scroll into view. */
export function Link({ newTab, scroll, children, ...anchor }: LinkProps): ReactNode {
  if (newTab) {
    return (
      <a {...anchor} target="_blank" rel={`noopener ${anchor.rel ?? 'noreferrer'}`}>
        {children}
        <span className="sr-only"> (opens in a new tab)</span>
      </a>
    )
  }
  if (!isPageHref(anchor.href)) return <a {...anchor}>{children}</a>
  return (
    <NextLink {...anchor} prefetch={false} scroll={scroll}>
      {children}
    </NextLink>
  )
}
