import type { ReactNode } from 'react'
import { Link } from '@/components/ui/Link'
import { Picture } from '@/components/ui/Picture'
import type { Site } from '@/lib/content/types'

export function Logo({ site }: { site: Site }): ReactNode {
  return (
    <Link
      href="/"
      aria-label={`${site.name} home`}
      className="flex min-w-0 items-center gap-2 rounded-md py-1 text-lg font-semibold tracking-[-0.02em] text-ink"
    >
      {site.logo ? (
        <Picture
          image={site.logo}
          sizes="160px"
          priority
          className="h-8 w-auto max-w-40 object-contain"
        />
      ) : (
        <>
          <svg aria-hidden viewBox="0 0 24 24" className="size-6.5 shrink-0 fill-accent">
            <path d="M12 1 21.5 4.3V10.5H2.5V4.3Z" />
            <path
              d="M2.6 12.5H21.4C21.2 13.9 20.9 15 20.3 16.2H3.7C3.1 15 2.8 13.9 2.6 12.5Z"
              opacity={0.75}
            />
            <path
              d="M4.9 18.2H19.1C17.5 20.4 15.1 22 12 23 8.9 22 6.5 20.4 4.9 18.2Z"
              opacity={0.5}
            />
          </svg>
          <span className="truncate">{site.name}</span>
        </>
      )}
    </Link>
  )
}
