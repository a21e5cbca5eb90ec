import type { ReactNode } from 'react'
import { CaseStudyView } from '@/components/company/CaseStudyView'
import type { PageProps } from '@/lib/content/frame'
import { type CaseStudyContent, caseStudyPage } from '@/lib/content/case-studies'
import { bySlug, onFirstVisit, staticPage } from '@/lib/content/static-page'

export const getStaticPaths = onFirstVisit
export const getStaticProps = staticPage('/case-studies', bySlug('case-studies', caseStudyPage))

export default function CaseStudyRoute({ content }: PageProps<CaseStudyContent>): ReactNode {
  return <CaseStudyView study={content} />
}
