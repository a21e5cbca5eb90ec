import type { ReactNode } from 'react'
import { Pager, usePage } from '@/components/scan/Pager'
import { Icon } from '@/components/ui/Icon'
import { Link } from '@/components/ui/Link'
import { Notice } from '@/components/ui/Notice'
import { SeverityBadge } from '@/components/ui/SeverityBadge'
import type { Comparison } from '@/lib/scan/hooks/use-comparison'
import { scanPath } from '@/lib/scan/paths'
import { startedAt } from '@/lib/scan/records/times'
import type { DiffItem } from '@/lib/scan/results/diff'
import { formatTime } from '@/lib/scan/time'
import { Panel } from './Panel'

const PAGE_SIZE = 25

function Group({
  title,
  icon,
  items,
}: {
  title: string
  icon: ReactNode
  items: DiffItem[]
}): ReactNode {
  const page = usePage(items, PAGE_SIZE)
  return (
    <Panel title={title} icon={icon} count={items.length}>
      {items.length === 0 && <p className="px-5 py-3 text-sm text-muted">None.</p>}
      <ul className="divide-y">
        {page.items.map(({ key, label, severity }, index) => (
          <li key={`${index}:${key}`} className="flex items-start gap-3 px-5 py-3 text-sm">
            {severity && <SeverityBadge severity={severity} className="w-22" />}
            <span className={severity ? 'wrap-anywhere' : 'font-mono wrap-anywhere'}>{label}</span>
          </li>
        ))}
      </ul>
      <Pager page={page} label={`Pages of ${title}`} />
    </Panel>
  )
}

export function Changes({ comparison }: { comparison: Comparison }): ReactNode {
  const { previous, diff, isUneven } = comparison
  const canBeFixed =
    !isUneven &&
    Object.values(diff)
      .flat()
      .every(({ severity }) => severity)
  return (
    <div className="space-y-5">
      <p className="text-body">
        Compared with{' '}
        <Link href={scanPath(previous.options.toolLink, previous.id)} className="link">
          your scan of {formatTime(startedAt(previous))}
        </Link>
        .
      </p>
      {isUneven && (
        <Notice tone="warning" title="The two scans did not test the same things">
          Their options differ, or a check that failed then could not run now. What is no longer
          found may still be there.
        </Notice>
      )}
      <Group
        title="New"
        items={diff.added}
        icon={<Icon name="plus" className="size-4 text-danger" />}
      />
      <Group
        title={canBeFixed ? 'Fixed' : 'No longer found'}
        items={diff.removed}
        icon={<Icon name="check" className="size-4 text-success" />}
      />
      <Group
        title="Unchanged"
        items={diff.unchanged}
        icon={<Icon name="minus" className="size-4 text-muted" />}
      />
    </div>
  )
}
