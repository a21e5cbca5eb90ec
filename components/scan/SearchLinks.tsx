import { type ReactNode, type SyntheticEvent, useState } from 'react'
import { Button } from '@/components/ui/Button'
import { TextField } from '@/components/ui/Field'
import { Icon } from '@/components/ui/Icon'
import { Link } from '@/components/ui/Link'
import { parseTarget } from '@/lib/scan-contract/target'
import { searchLinks } from '@/lib/scan/search-links'

/** The Google hacking tool. It makes links; nothing is sent until one is opened. */
export function SearchLinks(): ReactNode {
  const [parsed, setParsed] = useState<ReturnType<typeof parseTarget> | null>(null)
  const host = parsed?.ok ? parsed.target.host : null
  const links = host ? searchLinks(host) : []

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault()
    setParsed(parseTarget(String(new FormData(event.currentTarget).get('domain'))))
  }

  return (
    <div className="text-left">
      <form method="dialog" aria-label="Search links" onSubmit={submit} className="grid gap-4">
        <TextField
          name="domain"
          label="Domain"
          placeholder="example.com"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          error={parsed?.ok === false ? parsed.reason : null}
          help="The links are made in your browser. Google sees only those that you open."
        />
        <Button type="submit" size="lg">
          Build searches
          <Icon name="search" />
        </Button>
      </form>
      <p role="status" className="text-sm font-medium not-empty:mt-6">
        {host && `${links.length} searches for ${host}`}
      </p>
      {host && (
        <ul className="mt-2 max-h-96 divide-y overflow-y-auto rounded-lg border">
          {links.map(({ title, description, query, url }) => (
            <li key={title} className="relative px-3.5 py-3 hover:bg-sunken">
              <Link
                href={url}
                newTab
                className="stretched flex items-center justify-between text-sm font-medium"
              >
                {title}
                <Icon name="arrow-up-right" className="size-4 text-muted" />
              </Link>
              <p className="text-sm text-muted">{description}</p>
              <code className="mt-1 block truncate text-xs text-accent">{query}</code>
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
