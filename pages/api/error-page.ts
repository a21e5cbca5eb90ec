import { loadErrorPage } from '@/lib/content/error-page'
import { firstOf, getRoute } from '@/lib/http/api-route'

/** For errors met during navigation in the browser. */
export default getRoute(async ({ query }, response) => {
  response.json(await loadErrorPage(Number(firstOf(query.status)) || 500, firstOf(query.path)))
})
