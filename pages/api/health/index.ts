import { getRoute } from '@/lib/http/api-route'

/** Liveness. A process that lacks its database still serves cached pages, so it counts as alive. */
export default getRoute((_request, response) => response.json({ status: 'ok' }))
