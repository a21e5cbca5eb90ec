import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/Icon'
import { Link } from '@/components/ui/Link'
import type { DocContent } from '@/lib/content/docs'

export function DocsSidebar({ doc }: { doc: DocContent }): ReactNode {
  const groups = doc.sidebar.map(({ title, links }) => (
    <div key={title} className="mb-6 last:mb-0">
      <p className="mb-1.5 px-3 text-sm font-semibold">{title}</p>
      <ul>
        {links.map(({ label, href }) => (
          <li key={href}>
            <Link
              href={href}
              aria-current={href === doc.path ? 'page' : undefined}
              className="block rounded-lg px-3 py-1.5 text-sm text-muted hover:text-ink aria-[current]:bg-signal/15 aria-[current]:font-medium aria-[current]:text-ink"
            >
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  ))
  return (
    <nav
      aria-label={`Pages of the ${doc.manual}`}
      className="lg:sticky lg:top-24 lg:max-h-[calc(100dvh-7rem)] lg:overflow-y-auto lg:p-1"
    >
      <details className="group rounded-xl border lg:hidden">
        <summary className="flex list-none items-center justify-between rounded-xl px-4 py-3 font-medium [&::-webkit-details-marker]:hidden">
          {doc.manual}
          <Icon name="chevron-down" className="size-4 transition-transform group-open:rotate-180" />
        </summary>
        <div className="border-t p-2 py-4">{groups}</div>
      </details>
      <div className="max-lg:hidden">{groups}</div>
    </nav>
  )
}
