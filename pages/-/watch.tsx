import type { GetServerSideProps } from 'next'
import type { ReactNode } from 'react'
import { WatchView } from '@/components/company/WatchView'
import { PassRefusal, type RefusalText } from '@/components/errors/PassRefusal'
import { buildFrame, type PageProps } from '@/lib/content/frame'
import { registrantsWatchPage, type WebinarContent } from '@/lib/content/webinars'
import { firstOf } from '@/lib/http/api-route'
import { readWatchPass } from '@/lib/webinars/invitation'

type Props = PageProps<WebinarContent | RefusalText>

const refusal: RefusalText = {
  title: 'This link to a webinar does not work',
  advice:
    'It has expired or was not copied whole, or the webinar is gone. Register again for a new one.',
}

/** The watch page of a gated webinar, which no cache may hold. */
export const getServerSideProps: GetServerSideProps<Props> = async ({ query, res }) => {
  res.setHeader('Cache-Control', 'private, no-store')
  const id = readWatchPass(firstOf(query.pass))
  const page = id && (await registrantsWatchPage(id))
  if (page) return { props: page }
  const frame = await buildFrame({ path: '/-/watch', title: refusal.title, noindex: true })
  res.statusCode = id ? 404 : 403
  return { props: { frame, content: refusal } }
}

export default function RegistrantsWatchRoute({ content }: Props): ReactNode {
  return 'advice' in content ? <PassRefusal content={content} /> : <WatchView webinar={content} />
}
