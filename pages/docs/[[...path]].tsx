import type { ReactNode } from 'react'
import { DocView } from '@/components/docs/DocView'
import type { PageProps } from '@/lib/content/frame'
import { type DocContent, loadDoc } from '@/lib/content/docs'
import { onFirstVisit, staticPage } from '@/lib/content/static-page'

export const getStaticPaths = onFirstVisit
export const getStaticProps = staticPage('/docs', loadDoc)

export default function DocRoute({ content }: PageProps<DocContent>): ReactNode {
  return <DocView doc={content} />
}
