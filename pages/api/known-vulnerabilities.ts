import { findKnownVulnerabilities } from '@/lib/content/vulnerabilities'
import { firstOf, getRoute, sendError } from '@/lib/http/api-route'
import { parseCveId } from '@/lib/vulnerabilities/cve-id'

const MAX_IDS = 100

export default getRoute(async ({ query }, response) => {
  const given = firstOf(query.ids).split(',')
  const cveIds = given.flatMap((id) => parseCveId(id) ?? [])
  if (cveIds.length < given.length || given.length > MAX_IDS) {
    return sendError(response, 400, `Give "ids" as 1 to ${MAX_IDS} CVE ids, separated by commas.`)
  }
  response.json({ data: await findKnownVulnerabilities(cveIds) })
})
