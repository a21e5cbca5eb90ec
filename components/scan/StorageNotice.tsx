import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/Notice'
import { countOf } from '@/lib/scan/format'
import { useScans } from '@/lib/scan/hooks/use-scans'

const problems = {
  blocked: ['This browser blocks storage', 'Allow this site to store data to keep your list.'],
  full: ["This browser's storage is full", 'Remove some scans to make room.'],
}

export function StorageNotice(): ReactNode {
  const { problem = null, dropped = 0 } = useScans() ?? {}
  return (
    <>
      {problem && (
        <Notice tone="warning" title={problems[problem][0]}>
          Scans still work, but new ones leave your list when you reload or close this tab. A link
          to a scan keeps working. {problems[problem][1]}
        </Notice>
      )}
      {dropped > 0 && (
        <Notice tone="warning" title={`${countOf(dropped, 'saved scan')} could not be read`}>
          What was damaged has been taken off your list. Your other scans are not affected.
        </Notice>
      )}
    </>
  )
}
