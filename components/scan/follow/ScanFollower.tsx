import { useRouter } from 'next/router'
import type { ReactNode } from 'react'
import useSWRImmutable from 'swr/immutable'
import { useFollow } from '@/lib/scan/hooks/use-follow'
import { useScans } from '@/lib/scan/hooks/use-scans'
import { scanToAnnounce, scanToFollow } from '@/lib/scan/machine'
import { matchScanPage } from '@/lib/scan/paths'
import type { ScanRecord } from '@/lib/scan/records/record'
import { reportError } from '@/lib/telemetry/report'

function Following({ record }: { record: ScanRecord }): null {
  useFollow(record)
  return null
}

/** Follows this browser's scans on any page, and announces each one that has ended. */
export function ScanFollower(): ReactNode {
  const records = useScans()?.records ?? []
  const onScreenId = matchScanPage(useRouter().asPath)?.id ?? null
  const followed = scanToFollow(records, onScreenId)
  const announced = scanToAnnounce(records)

  // The toast area loads for its first toast, and stays. Unlike `lazy`, a failed load breaks no page.
  const { data: toasts } = useSWRImmutable(
    announced && 'scan-announcer',
    () => import('./ScanAnnouncer'),
    { keepPreviousData: true, onError: (error) => reportError(error) },
  )

  return (
    <>
      {followed && <Following key={followed.id} record={followed} />}
      {toasts && <toasts.ScanAnnouncer scanId={announced?.id ?? null} />}
    </>
  )
}
