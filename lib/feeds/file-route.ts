import type { GetServerSideProps, GetServerSidePropsContext } from 'next'

/** Makes the `getServerSideProps` of a route that answers with a file. Null is a 404. */
export function fileRoute(
  contentType: string,
  load: (query: GetServerSidePropsContext['query']) => Promise<string | Buffer | null>,
  cacheControl = 'public, max-age=0, must-revalidate',
): GetServerSideProps {
  return async ({ query, res }) => {
    const body = await load(query)
    if (body === null) return { notFound: true }
    res.writeHead(200, { 'Content-Type': contentType, 'Cache-Control': cacheControl }).end(body)
    return { props: {} }
  }
}
