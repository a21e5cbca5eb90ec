import type { ReactNode } from 'react'
import { ArticleColumns } from '@/components/articles/ArticleColumns'
import { MoreCards } from '@/components/articles/MoreCards'
import { PersonCard } from '@/components/blog/PersonCard'
import { WebinarForm } from '@/components/forms/WebinarForm'
import { Badge } from '@/components/ui/Badge'
import { ButtonLink } from '@/components/ui/Button'
import { Card } from '@/components/ui/Card'
import { Icon } from '@/components/ui/Icon'
import { PageHeader } from '@/components/ui/PageHeader'
import { Prose } from '@/components/ui/Prose'
import type { WebinarContent } from '@/lib/content/webinars'

export function WebinarView({ webinar }: { webinar: WebinarContent }): ReactNode {
  const { isOver } = webinar
  return (
    <>
      <PageHeader crumbs={webinar.parents} title={webinar.title} lead={webinar.summary}>
        <p className="flex flex-wrap items-center gap-x-6 gap-y-3 text-body">
          <Badge tone="accent">{isOver ? 'On demand' : 'Upcoming'}</Badge>
          <span className="flex items-center gap-2">
            <Icon name="calendar" />
            {webinar.when}
          </span>
          <span className="flex items-center gap-2">
            <Icon name="clock" />
            {webinar.durationMinutes} minutes
          </span>
        </p>
      </PageHeader>
      <ArticleColumns
        side={
          <Card className="p-6">
            <h2 className="mb-5 heading-3">
              {isOver ? 'Register for follow-ups' : 'Save your seat'}
            </h2>
            <WebinarForm webinarId={webinar.id} />
            <ButtonLink href={webinar.watchHref} variant="secondary" className="mt-3 w-full">
              <Icon name="play" />
              Open the watch page
            </ButtonLink>
          </Card>
        }
      >
        <Prose html={webinar.text.html} />
        {webinar.speakers.length > 0 && (
          <section>
            <h2 className="mb-4 heading-3">Speakers</h2>
            <ul className="space-y-4">
              {webinar.speakers.map((person) => (
                <PersonCard key={person.href} person={person} />
              ))}
            </ul>
          </section>
        )}
      </ArticleColumns>
      <MoreCards title="More webinars" cards={webinar.others} />
    </>
  )
}
