import type { ChartBlock, ComparisonBlock } from '@/lib/payload-types'
import { mapRows, text } from './parts'
import type { BlockContents, ChartView } from './types'

/** Groups the rows, and gives each exactly one cell for each column. */
export function toComparison(block: ComparisonBlock): BlockContents['comparison'] {
  const columns = mapRows(block.columns, (column) => ({
    title: text(column.title),
    highlighted: column.highlighted === true,
  }))
  const groups: BlockContents['comparison']['groups'] = []
  for (const row of block.rows ?? []) {
    if (row.group || groups.length === 0) groups.push({ title: text(row.group), rows: [] })
    groups.at(-1)?.rows.push({
      label: text(row.label),
      help: text(row.help),
      cells: columns.map((_column, index) => text(row.cells?.[index]?.value)),
    })
  }
  return { rowsTitle: block.rowsTitle || 'Feature', columns, groups }
}

export function toChart(chart: ChartBlock['charts'][number]): ChartView {
  return {
    title: text(chart.title),
    unit: text(chart.unit),
    note: text(chart.note),
    better: chart.better,
    bars: mapRows(chart.bars, (bar) => ({
      label: text(bar.label),
      value: bar.value ?? 0,
      highlighted: bar.highlighted === true,
    })),
  }
}
