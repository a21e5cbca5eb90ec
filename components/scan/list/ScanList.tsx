import { type ReactNode, useState } from 'react'
import { Pager, usePage } from '@/components/scan/Pager'
import { StartFailureNotice } from '@/components/scan/StartFailureNotice'
import { Button } from '@/components/ui/Button'
import { Card } from '@/components/ui/Card'
import { EmptyState } from '@/components/ui/EmptyState'
import { Notice } from '@/components/ui/Notice'
import { useStartScan } from '@/lib/scan/hooks/use-start-scan'
import { scanStore } from '@/lib/scan/records/browser-store'
import type { ScanRecord } from '@/lib/scan/records/record'
import { filterRecords, type RecordFilter } from '@/lib/scan/records/select'
import { ScanFilters } from './ScanFilters'
import { ScanRow } from './ScanRow'

const PAGE_SIZE = 10
const noFilter: RecordFilter = { text: '', toolLink: '', view: '' }

interface ScanListProps {
  records: ScanRecord[]
  newScan: ReactNode
}

export function ScanList({ records, newScan }: ScanListProps): ReactNode {
  const [{ filter, now }, setFiltered] = useState({ filter: noFilter, now: 0 })
  const [removed, setRemoved] = useState<ScanRecord | null>(null)
  const { start, starting, failure } = useStartScan()
  const page = usePage(filterRecords(records, filter, now), PAGE_SIZE)

  function applyFilter(next: RecordFilter): void {
    setFiltered({ filter: next, now: Date.now() })
    page.goTo(0)
  }

  function remove(record: ScanRecord): void {
    scanStore().remove(record.id)
    setRemoved(record)
  }

  function restore(record: ScanRecord): void {
    scanStore().add(record)
    setRemoved(null)
  }

  return (
    <>
      <StartFailureNotice failure={failure} />
      {removed && (
        <Notice key={removed.id}>
          Removed the scan of <span className="wrap-anywhere">{removed.target.initial}</span>.{' '}
          {/* The button that had the focus went with its row. */}
          <button type="button" autoFocus onClick={() => restore(removed)} className="link">
            Undo
          </button>
        </Notice>
      )}
      {records.length === 0 ? (
        <EmptyState icon="radar" title="No scans yet" action={newScan}>
          Scans that you start appear here, and carry on while you browse the site.
        </EmptyState>
      ) : (
        <ScanFilters records={records} filter={filter} onChange={applyFilter} />
      )}
      {records.length > 0 && page.total === 0 && (
        <EmptyState
          icon="filter"
          title="No scans match"
          action={
            <Button variant="secondary" onClick={() => applyFilter(noFilter)}>
              Clear filters
            </Button>
          }
        />
      )}
      {page.total > 0 && (
        <Card className="overflow-hidden">
          <ul aria-label="Scans" aria-busy={starting} className="divide-y">
            {page.items.map((record) => (
              <ScanRow
                key={record.id}
                record={record}
                onRescan={() => start(record.target.initial, record.options)}
                onRemove={() => remove(record)}
              />
            ))}
          </ul>
          <Pager page={page} label="Pages of scans" />
        </Card>
      )}
    </>
  )
}
