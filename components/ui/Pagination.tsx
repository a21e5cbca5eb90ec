import type { ReactNode } from 'react'
import { ButtonLink } from './Button'
import { Icon } from './Icon'
import { pageRange } from './page-range'

interface PaginationProps {
  page?: number
  pageCount: number
  hrefFor: (page: number) => string
}

export function Pagination({ page = 1, pageCount, hrefFor }: PaginationProps): ReactNode {
  if (pageCount <= 1) return null
  const current = Math.min(Math.max(page, 1), pageCount)
  return (
    <nav
      aria-label="Pagination"
      className="mt-12 grid grid-cols-[1fr_auto_1fr] items-center gap-2 border-t pt-6"
    >
      <div>
        {current > 1 && (
          <ButtonLink href={hrefFor(current - 1)} rel="prev" variant="secondary" size="sm">
            <Icon name="arrow-left" />
            <span className="max-sm:sr-only">Previous</span>
          </ButtonLink>
        )}
      </div>
      <p className="text-sm text-muted md:hidden">
        Page {current} of {pageCount}
      </p>
      <ul className="flex items-center gap-1 max-md:hidden">
        {pageRange(current, pageCount).map((number, index) => (
          <li key={number ?? `gap-${index}`} aria-hidden={number === null || undefined}>
            {number === null ? (
              <span className="px-2 text-muted">…</span>
            ) : (
              <ButtonLink
                href={hrefFor(number)}
                aria-label={`Page ${number}`}
                aria-current={number === current ? 'page' : undefined}
                variant={number === current ? 'primary' : 'ghost'}
                size="sm"
              >
                {number}
              </ButtonLink>
            )}
          </li>
        ))}
      </ul>
      <div className="text-right">
        {current < pageCount && (
          <ButtonLink href={hrefFor(current + 1)} rel="next" variant="secondary" size="sm">
            <span className="max-sm:sr-only">Next</span>
            <Icon name="arrow-right" />
          </ButtonLink>
        )}
      </div>
    </nav>
  )
}
