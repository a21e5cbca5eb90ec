import { contentVersion } from '@/lib/cache/version'
import { cms } from '@/lib/content/cms'
import { getRoute, sendError } from '@/lib/http/api-route'

export default getRoute(async (_request, response) => {
  if (!contentVersion.reachable) return sendError(response, 503, 'The database does not answer.')
  await cms()
  response.json({ status: 'ok' })
})
