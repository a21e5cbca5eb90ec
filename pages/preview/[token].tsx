import type { GetServerSideProps } from 'next'
import Head from 'next/head'
import type { ReactNode } from 'react'
import { Blocks } from '@/blocks/Blocks'
import { PostListView } from '@/components/blog/PostListView'
import { PostView } from '@/components/blog/PostView'
import { CaseStudyView } from '@/components/company/CaseStudyView'
import { JobView } from '@/components/company/JobView'
import { WebinarView } from '@/components/company/WebinarView'
import { DocView } from '@/components/docs/DocView'
import { ErrorView } from '@/components/errors/ErrorView'
import { PreviewBar } from '@/components/site/PreviewBar'
import { ToolView } from '@/components/tools/ToolView'
import { VulnerabilityView } from '@/components/vulnerabilities/VulnerabilityView'
import { loadPreview, type Preview } from '@/lib/preview/load'

export const getServerSideProps: GetServerSideProps<Preview> = async ({ params, res }) => {
  const props = await loadPreview(String(params?.token))
  res.statusCode = props.status
  res.setHeader('Cache-Control', 'private, no-store')
  res.setHeader('X-Robots-Tag', 'noindex')
  return { props }
}

function DraftView({ view, content }: Preview): ReactNode {
  switch (view) {
    case 'path':
      if (content.view === 'tool') return <ToolView tool={content.tool} />
      return content.view === 'blocks' && <Blocks title={content.title} blocks={content.blocks} />
    case 'tool':
      return <ToolView tool={content} />
    case 'post':
      return <PostView post={content} />
    case 'list':
      return <PostListView list={content} />
    case 'doc':
      return <DocView doc={content} />
    case 'job':
      return <JobView job={content} />
    case 'webinar':
      return <WebinarView webinar={content} />
    case 'caseStudy':
      return <CaseStudyView study={content} />
    case 'vulnerability':
      return <VulnerabilityView entry={content} />
    case 'error':
      return (
        <>
          <Head>
            <title>{content.title || 'Error'}</title>
          </Head>
          <ErrorView error={content} />
        </>
      )
  }
}

export default function PreviewRoute(preview: Preview): ReactNode {
  return (
    <>
      <DraftView {...preview} />
      {preview.status === 200 && <PreviewBar />}
    </>
  )
}
