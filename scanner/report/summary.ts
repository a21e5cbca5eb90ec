import type { TestResult } from '@/lib/scan-contract/findings'
import { RISK_NAMES, TEST_STATUSES } from '@/lib/scan-contract/statuses'
import type { Report } from './report'
import type { Sheet } from './sheet'
import { drawTable } from './table'
import { capitalised, COLOURS, CONTENT_WIDTH, PAGE, RISK_COLOURS, TEXT } from './theme'

const TEST_COLOURS: Record<TestResult['status'], string> = {
  passed: COLOURS.passed,
  failed: RISK_COLOURS.critical,
  'not tested': COLOURS.muted,
}

interface Bar {
  label: string
  count: number
  colour: string
}

export function drawSummary(sheet: Sheet, report: Report): void {
  const { output, scan } = report
  const tests = output.data?.tests ?? []
  sheet.heading('Summary')
  if (scan.status !== 'finished') {
    const warning = `This report is incomplete: the scan's status is "${scan.status}".`
    const style = { ...TEXT.body, font: 'bold', colour: RISK_COLOURS.high } as const
    sheet.paragraph(`${warning} ${scan.message ?? ''}`, style)
  }
  sheet.paragraph(overview(report, tests), TEXT.body, 14)

  if (output.type === 'findings') {
    const bars = RISK_NAMES.map((name, level) => ({
      label: name,
      count: output.data.findings.filter((finding) => finding.risk_level === level).length,
      colour: RISK_COLOURS[name],
    }))
    drawChart(sheet, 'Findings by severity', bars.reverse())
  }
  if (tests.length > 0) {
    const bars = TEST_STATUSES.map((status) => ({
      label: status,
      count: tests.filter((test) => test.status === status).length,
      colour: TEST_COLOURS[status],
    }))
    drawChart(sheet, 'Tests by result', bars)
  }
}

export async function drawTests(sheet: Sheet, tests: TestResult[]): Promise<void> {
  if (tests.length === 0) return
  sheet.heading('Tests performed')
  const rows = tests.map(({ name, status, reason }) => [
    { text: capitalised(status), style: { ...TEXT.label, colour: TEST_COLOURS[status] } },
    name,
    ...(reason ? [reason] : []),
  ])
  const hasNotes = tests.some(({ reason }) => reason)
  await drawTable(sheet, { headers: ['Result', 'Test', ...(hasNotes ? ['Note'] : [])], rows })
}

function overview({ scan, toolName }: Report, tests: TestResult[]): string {
  const result = scan.overview?.summary?.text
  const untested = tests.filter(({ status }) => status === 'not tested').length
  const sentences = [
    `${toolName} ran against ${scan.targetName}${result ? ` and reported ${result}` : ''}.`,
    untested > 0 &&
      `${untested} of ${tests.length} tests could not be done; each gives its reason.`,
    'The scan observed the target from the outside. It sent no exploits and guessed no passwords.',
  ]
  return sentences.filter(Boolean).join(' ')
}

function drawChart(sheet: Sheet, title: string, bars: Bar[]) {
  const rowHeight = 19
  const track = { x: PAGE.left + 66, width: CONTENT_WIDTH - 100 }
  const largest = Math.max(1, ...bars.map(({ count }) => count))
  sheet.reserve(bars.length * rowHeight + 24)
  sheet.paragraph(title, TEXT.subheading, 6)
  for (const { label, count, colour } of bars) {
    const width = (track.width * count) / largest
    sheet.draw([capitalised(label)], TEXT.cell, PAGE.left, sheet.y)
    sheet.pdf.rect(track.x, sheet.y, track.width, 10).fill(COLOURS.wash)
    if (count > 0) sheet.pdf.rect(track.x, sheet.y, width, 10).fill(colour)
    sheet.drawRight(String(count), TEXT.label, PAGE.left + CONTENT_WIDTH, sheet.y)
    sheet.y += rowHeight
  }
  sheet.y += 12
}
