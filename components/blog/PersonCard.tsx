import type { ReactNode } from 'react'
import { Avatar } from '@/components/ui/Avatar'
import { Card } from '@/components/ui/Card'
import { Link } from '@/components/ui/Link'
import { SampleLabel } from '@/components/ui/SampleLabel'
import type { Person } from '@/lib/content/people'

export function PersonCard({ person }: { person: Person }): ReactNode {
  return (
    <Card as="li" interactive className="flex gap-4 p-6">
      <Avatar name={person.name} image={person.photo} className="size-12" />
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-2 font-semibold">
          <Link href={person.href} className="stretched group-hover:text-accent">
            {person.name}
          </Link>
          {person.sample && <SampleLabel />}
        </p>
        <p className="text-sm text-muted">{person.role}</p>
        {person.bio && <p className="mt-3 text-[0.9375rem] leading-6 text-body">{person.bio}</p>}
      </div>
    </Card>
  )
}
