import { setImmediate as yieldToOthers } from 'node:timers/promises'
import type { Sheet } from './sheet'
import { COLOURS, CONTENT_WIDTH, lineHeight, PAGE, TEXT, type TextStyle } from './theme'

const PADDING = { x: 6, y: 4.5 }
/** A taller row may be split between pages. */
const KEEP_ROW_TOGETHER = 120

export type Cell = string | { text: string; style: TextStyle }

export interface Table {
  headers?: string[]
  rows: Cell[][]
  style?: TextStyle
}

interface Row {
  cells: { lines: string[]; style: TextStyle }[]
  leading: number
}

/** The headers are repeated on every page. */
export async function drawTable(sheet: Sheet, table: Table): Promise<void> {
  const styled = (cells: Cell[], style: TextStyle) =>
    cells.map((cell) => (typeof cell === 'string' ? { text: cell, style } : cell))
  const head = styled(table.headers ?? [], TEXT.label)
  const body = table.rows.map((row) => styled(row, table.style ?? TEXT.cell))
  const widths = shareWidth(naturalWidths(sheet, [head, ...body]))

  const layOut = (cells: typeof head): Row => ({
    cells: cells.map(({ text, style }, column) => ({
      lines: sheet.wrap(text, style, (widths[column] ?? 0) - 2 * PADDING.x),
      style,
    })),
    leading: Math.max(...cells.map(({ style }) => lineHeight(style))),
  })
  const heightOf = ({ cells, leading }: Row) =>
    Math.max(...cells.map(({ lines }) => lines.length)) * leading + 2 * PADDING.y

  /** Draws as many lines as fit, and takes them out of the row. */
  function drawPart(row: Row) {
    const fitting = Math.max(1, Math.floor((sheet.room - 2 * PADDING.y) / row.leading))
    const cells = row.cells.map(({ lines, style }) => ({ lines: lines.splice(0, fitting), style }))
    let x = PAGE.left
    for (const [column, { lines, style }] of cells.entries()) {
      sheet.draw(lines, style, x + PADDING.x, sheet.y + PADDING.y + 1)
      x += widths[column] ?? 0
    }
    sheet.y += heightOf({ ...row, cells })
    sheet.band(0.5, COLOURS.line)
  }

  function drawHead() {
    if (head.length === 0) return
    const row = layOut(head)
    sheet.band(heightOf(row), COLOURS.wash)
    drawPart(row)
  }

  async function continueOverleaf() {
    await yieldToOthers()
    sheet.newPage()
    drawHead()
  }

  const rows = body.filter((cells) => cells.length > 0).map(layOut)
  const needs = (row: Row) => Math.min(heightOf(row), KEEP_ROW_TOGETHER)
  sheet.reserve(25 + (rows[0] ? needs(rows[0]) : 0))
  drawHead()
  for (const row of rows) {
    if (needs(row) > sheet.room) await continueOverleaf()
    drawPart(row)
    while (row.cells.some(({ lines }) => lines.length > 0)) {
      await continueOverleaf()
      drawPart(row)
    }
  }
  sheet.y += 12
}

/** Monospaced lines on a tinted ground. */
export async function drawCode(sheet: Sheet, text: string): Promise<void> {
  const lines = sheet.wrap(text, TEXT.code, CONTENT_WIDTH - 4 * PADDING.x)
  const leading = lineHeight(TEXT.code)
  const inset = 2 * PADDING.y
  while (lines.length > 0) {
    sheet.reserve(Math.min(lines.length, 3) * leading + 2 * inset)
    const part = lines.splice(0, Math.max(1, Math.floor((sheet.room - 2 * inset) / leading)))
    const height = part.length * leading + 2 * inset
    sheet.band(height, COLOURS.wash)
    sheet.draw(part, TEXT.code, PAGE.left + 2 * PADDING.x, sheet.y + inset + 1)
    sheet.y += height
    await yieldToOthers()
  }
  sheet.y += 10
}

function naturalWidths(sheet: Sheet, rows: Exclude<Cell, string>[][]): number[] {
  const widths: number[] = []
  for (const [column, { text, style }] of rows.flatMap((row) => [...row.entries()])) {
    const width = sheet.measure(text.slice(0, 200), style) + 2 * PADDING.x + 1
    widths[column] = Math.max(widths[column] ?? 0, Math.min(width, CONTENT_WIDTH))
  }
  return widths
}

/** Narrow columns get what they need, and the wide ones share the rest. */
function shareWidth(natural: number[]): number[] {
  let left = CONTENT_WIDTH
  const widths: number[] = []
  const narrowestFirst = [...natural.entries()].sort(([, a], [, b]) => a - b)
  for (const [rank, [column, wanted]] of narrowestFirst.entries()) {
    widths[column] = Math.min(wanted, left / (natural.length - rank))
    left -= widths[column]
  }
  return widths.map((width) => (width * CONTENT_WIDTH) / (CONTENT_WIDTH - left))
}
