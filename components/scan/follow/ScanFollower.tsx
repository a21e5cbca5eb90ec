import { useRouter } from 'next/router'
import { type ReactNode, useEffect } from 'react'
import { toast, ToastContainer } from 'react-toastify'
import { useFollow } from '@/lib/scan/hooks/use-follow'
import { usePageVisible } from '@/lib/scan/hooks/use-page-visible'
import { useScans } from '@/lib/scan/hooks/use-scans'
import { claim } from '@/lib/scan/locks'
import { scanToAnnounce, scanToFollow } from '@/lib/scan/machine'
import { noticeFor } from '@/lib/scan/notice'
import { matchScanPage } from '@/lib/scan/paths'
import { scanStore } from '@/lib/scan/records/browser-store'
import type { ScanRecord } from '@/lib/scan/records/record'
import { ScanToast } from './ScanToast'

const MAX_TOASTS_SHOWN = 3

function Following({ record }: { record: ScanRecord }): null {
  useFollow(record)
  return null
}

async function announce(id: number): Promise<void> {
  if (!(await claim(`scan-toast:${id}`))) return
  const record = scanStore().get(id)
  if (!record || record.notified) return
  scanStore().update(id, { notified: true })
  const notice = noticeFor(record)
  if (!notice) return
  toast(({ closeToast }) => <ScanToast record={record} notice={notice} onClose={closeToast} />)
}

/** Follows this browser's scans on any page, and announces each one that has ended. */
export function ScanFollower(): ReactNode {
  const records = useScans()?.records ?? []
  const onScreenId = matchScanPage(useRouter().asPath)?.id ?? null
  const followed = scanToFollow(records, onScreenId)

  // A toast in a hidden tab would be gone before anyone saw it.
  const announcedId = usePageVisible() ? scanToAnnounce(records)?.id : undefined
  useEffect(() => {
    if (announcedId !== undefined) void announce(announcedId)
  }, [announcedId])

  return (
    <>
      {followed && <Following key={followed.id} record={followed} />}
      <ToastContainer
        aria-label="Scan notifications"
        position="bottom-right"
        limit={MAX_TOASTS_SHOWN}
        autoClose={false}
        closeButton={false}
        toastClassName="min-h-0! bg-transparent! p-0! shadow-none! sm:w-96!"
      />
    </>
  )
}
