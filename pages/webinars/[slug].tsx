import type { ReactNode } from 'react'
import { WebinarView } from '@/components/company/WebinarView'
import type { PageProps } from '@/lib/content/frame'
import { type WebinarContent, webinarPage } from '@/lib/content/webinars'
import { bySlug, onFirstVisit, staticPage } from '@/lib/content/static-page'

export const getStaticPaths = onFirstVisit
export const getStaticProps = staticPage('/webinars', bySlug('webinars', webinarPage, 2))

export default function WebinarRoute({ content }: PageProps<WebinarContent>): ReactNode {
  return <WebinarView webinar={content} />
}
