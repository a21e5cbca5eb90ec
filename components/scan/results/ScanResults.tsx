import type { ReactNode } from 'react'
import { Loading } from '@/components/scan/Loading'
import { EmptyState } from '@/components/ui/EmptyState'
import { Notice } from '@/components/ui/Notice'
import { Tabs } from '@/components/ui/Tabs'
import { capitalise, countOf } from '@/lib/scan/format'
import { useComparison } from '@/lib/scan/hooks/use-comparison'
import type { ScanRecord } from '@/lib/scan/records/record'
import type { Results } from '@/lib/scan/results/results'
import { isUnderWay, phaseOf } from '@/lib/scan/status'
import { Changes } from './Changes'
import { Checks } from './Checks'
import { DataTree } from './DataTree'
import { Findings } from './Findings'
import { HostSummary } from './HostSummary'
import { ResultTable } from './ResultTable'
import { Terminal } from './Terminal'

interface Section {
  name: string
  count?: number
  content: ReactNode
}

function NothingFound({ record }: { record: ScanRecord }): ReactNode {
  if (isUnderWay(record.status)) {
    return (
      <EmptyState icon="radar" title="No results yet">
        They appear here as they are found. You can leave this page: the scan carries on.
      </EmptyState>
    )
  }
  if (!record.complete && phaseOf(record.status) === 'finished') {
    return <Loading label="Loading the results" />
  }
  return phaseOf(record.status) === 'finished' ? (
    <EmptyState icon="checklist" title="Nothing found">
      The scan finished without results. That covers only what this tool checks.
    </EmptyState>
  ) : (
    <EmptyState icon="minus" title="No results">
      The scan ended before it had any. This says nothing about the target’s security.
    </EmptyState>
  )
}

function mainSection(results: Results, added: Set<string>, nothing: ReactNode): Section | null {
  switch (results.kind) {
    case 'findings': {
      const { findings } = results
      const content = findings.length > 0 ? <Findings findings={findings} added={added} /> : nothing
      return { name: 'Findings', count: findings.length, content }
    }
    case 'table': {
      const { table, host } = results
      const content = (
        <div className="space-y-5">
          {host && <HostSummary host={host} />}
          {table.rows.length > 0 ? <ResultTable table={table} /> : nothing}
          {host?.route.rows.length ? <ResultTable table={host.route} title="Route" /> : null}
        </div>
      )
      return { name: capitalise(table.noun[1]), count: table.rows.length, content }
    }
    case 'other':
      return { name: 'Results', content: <DataTree data={results.data} /> }
    case 'none':
      return null
  }
}

export function ScanResults({
  record,
  results,
}: {
  record: ScanRecord
  results: Results
}): ReactNode {
  const comparison = useComparison(record, results)
  const { checks } = results
  const added = new Set(comparison?.diff.added.map(({ key }) => key))
  const untested = checks.filter(({ status }) => status === 'not tested').length
  const nothing = <NothingFound record={record} />

  const output: Section | null = record.raw_output?.length
    ? { name: 'Raw output', content: <Terminal lines={record.raw_output} /> }
    : null
  const main = mainSection(results, added, nothing)
  const sections: (Section | null)[] = [
    main ?? output ?? { name: 'Results', content: nothing },
    main && output,
    checks.length > 0
      ? { name: 'Checks', count: checks.length, content: <Checks checks={checks} /> }
      : null,
    comparison && {
      name: 'Changes',
      count: comparison.diff.added.length + comparison.diff.removed.length,
      content: <Changes comparison={comparison} />,
    },
  ]
  const tabs = sections.flatMap((section) => (section ? toTab(section) : []))

  return (
    <section aria-labelledby="scan-results" className="space-y-5">
      <h2 id="scan-results" className="sr-only">
        Results
      </h2>
      {untested > 0 && phaseOf(record.status) === 'finished' && (
        <Notice>
          <strong className="font-semibold text-ink">
            {countOf(untested, 'check')} could not run.
          </strong>{' '}
          What was not tested has not passed: the Checks tab says why.
        </Notice>
      )}
      <Tabs label="Parts of the result" tabs={tabs} />
    </section>
  )
}

function toTab({ name, count, content }: Section): { label: ReactNode; content: ReactNode } {
  const label = (
    <>
      {name}
      {count !== undefined && (
        <span className="rounded-full bg-ink/6 px-2 py-0.5 text-xs tabular-nums">
          {' '}
          {count.toLocaleString('en')}
        </span>
      )}
    </>
  )
  return { label, content }
}
