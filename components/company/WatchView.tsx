import type { ReactNode } from 'react'
import { ArticleColumns } from '@/components/articles/ArticleColumns'
import { Contents } from '@/components/articles/Contents'
import { MoreCards } from '@/components/articles/MoreCards'
import { Notice } from '@/components/ui/Notice'
import { PageHeader } from '@/components/ui/PageHeader'
import { Prose } from '@/components/ui/Prose'
import type { WebinarContent } from '@/lib/content/webinars'
import { VideoPlayer } from './VideoPlayer'

export function WatchView({ webinar }: { webinar: WebinarContent }): ReactNode {
  const { title, video, text } = webinar
  return (
    <>
      <PageHeader
        crumbs={webinar.parents}
        title={title}
        lead={[webinar.when, ...webinar.speakers.map(({ name }) => name)].join(' · ')}
      />
      <ArticleColumns side={<Contents headings={text.headings} />}>
        {video ? (
          <VideoPlayer title={title} video={video} cover={webinar.cover} />
        ) : (
          <Notice
            title={
              webinar.isOver
                ? 'This session has no recording'
                : `The session starts on ${webinar.when}`
            }
          >
            {text.html ? 'Its notes are below.' : 'The video appears here once it is available.'}
          </Notice>
        )}
        <Prose html={text.html} />
      </ArticleColumns>
      <MoreCards title="More webinars" cards={webinar.others} />
    </>
  )
}
