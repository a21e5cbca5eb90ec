import useSWRImmutable from 'swr/immutable'
import { reportError } from '@/lib/telemetry/report'
import type { KnownVulnerability } from '@/lib/vulnerabilities/views'

export type KnownVulnerabilities = ReadonlyMap<string, KnownVulnerability>

const IDS_PER_CALL = 100
const MAX_IDS = 1000

async function lookUp(ids: string[]): Promise<KnownVulnerabilities> {
  const known = new Map<string, KnownVulnerability>()
  for (let start = 0; start < ids.length; start += IDS_PER_CALL) {
    const batch = ids.slice(start, start + IDS_PER_CALL).join(',')
    const response = await fetch(`/api/known-vulnerabilities?ids=${batch}`)
    if (!response.ok) throw new Error(`Known vulnerabilities answered ${response.status}`)
    const { data }: { data: KnownVulnerability[] } = await response.json()
    for (const entry of data) known.set(entry.cveId, entry)
  }
  return known
}

const none: KnownVulnerabilities = new Map()

/** What the site's vulnerability database holds on these CVEs. Findings show without it too. */
export function useKnownVulnerabilities(cveIds: string[]): KnownVulnerabilities {
  const ids = [...new Set(cveIds)].slice(0, MAX_IDS)
  const { data } = useSWRImmutable(
    ids.length > 0 ? ['known-vulnerabilities', ids.join()] : null,
    () => lookUp(ids),
    { keepPreviousData: true, errorRetryCount: 3, onError: (error) => reportError(error) },
  )
  return data ?? none
}
