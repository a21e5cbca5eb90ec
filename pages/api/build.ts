import { readFile } from 'node:fs/promises'
import { getRoute } from '@/lib/http/api-route'

let buildId: string | undefined

/** Open tabs poll this to learn of a new release. */
export default getRoute(async (_request, response) => {
  buildId ??=
    process.env.NODE_ENV === 'development'
      ? 'development'
      : await readFile(/* turbopackIgnore: true */ '.next/BUILD_ID', 'utf8')
  response.json({ id: buildId.trim() })
})
