import type { ReactNode } from 'react'
import { WatchView } from '@/components/company/WatchView'
import type { PageProps } from '@/lib/content/frame'
import { type WebinarContent, watchPage } from '@/lib/content/webinars'
import { bySlug, onFirstVisit, staticPage } from '@/lib/content/static-page'

export const getStaticPaths = onFirstVisit
export const getStaticProps = staticPage('/webinars/watch', bySlug('webinars', watchPage))

export default function WatchRoute({ content }: PageProps<WebinarContent>): ReactNode {
  return <WatchView webinar={content} />
}
