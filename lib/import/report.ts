export const formatNames = {
  kev: 'CISA KEV',
  cve: 'CVE records',
  epss: 'EPSS scores',
  markdown: 'Markdown',
} as const
export type Format = keyof typeof formatNames

export const outcomes = ['created', 'updated', 'unchanged', 'skipped', 'refused'] as const
export type Outcome = (typeof outcomes)[number]
export type Counts = Record<Outcome, number>

/** What became of one entry. */
export interface Result {
  outcome: Outcome
  reason?: string
}

export interface Note {
  /** The file, and the row or entry in it. */
  where: string
  outcome: Outcome
  reason: string
}

export interface Report {
  dryRun: boolean
  counts: Partial<Record<Format, Counts>>
  /** Files of which nothing was imported. They are not in `counts`. */
  refusedFiles: number
  notes: Note[]
  omittedNotes: number
}

export interface Progress {
  stage: 'checking' | 'importing'
  done: number
  /** Files while checking, entries while importing. */
  total: number
}

/** One line of the upload's answer. */
export type ImportEvent = { progress: Progress } | { report: Report } | { error: string }

const MAX_NOTES = 500

export function emptyReport(dryRun: boolean): Report {
  return { dryRun, counts: {}, refusedFiles: 0, notes: [], omittedNotes: 0 }
}

function addNote(report: Report, note: Note): void {
  if (report.notes.length < MAX_NOTES) report.notes.push(note)
  else report.omittedNotes += 1
}

export function addResult(report: Report, format: Format, where: string, result: Result): void {
  const { outcome, reason } = result
  report.counts[format] ??= { created: 0, updated: 0, unchanged: 0, skipped: 0, refused: 0 }
  report.counts[format][outcome] += 1
  if (reason) addNote(report, { where, outcome, reason })
}

export function addUnreadFile(report: Report, note: Note): void {
  if (note.outcome === 'refused') report.refusedFiles += 1
  addNote(report, note)
}

export function countsByFormat({ counts }: Report): [name: string, counts: Counts][] {
  const byFormat: Record<string, Counts | undefined> = counts
  return Object.entries(formatNames).flatMap(([format, name]) =>
    byFormat[format] ? [[name, byFormat[format]]] : [],
  )
}

function isEmptyHanded({ counts }: Report): boolean {
  return Object.values(counts).every((count) =>
    outcomes.every((key) => key === 'refused' || count[key] === 0),
  )
}

export function hasRefusals(report: Report): boolean {
  const refusedEntries = Object.values(report.counts).some(({ refused }) => refused > 0)
  return refusedEntries || report.refusedFiles > 0 || isEmptyHanded(report)
}

export function headline(report: Report): string {
  if (report.dryRun)
    return `Dry run: nothing was changed.${hasRefusals(report) ? ' Some input would be refused.' : ''}`
  if (isEmptyHanded(report)) return 'Nothing was imported.'
  return hasRefusals(report) ? 'Imported, except for what was refused.' : 'Imported.'
}

export function reportText(report: Report): string {
  const lines = [
    ...report.notes.map(({ where, outcome, reason }) => `${where}: ${outcome}. ${reason}`),
    ...(report.omittedNotes > 0 ? [`… and ${report.omittedNotes} more.`] : []),
    ...countsByFormat(report).map(
      ([name, counts]) => `${name}: ${outcomes.map((key) => `${counts[key]} ${key}`).join(', ')}`,
    ),
    headline(report),
  ]
  // File names and values must not reach the terminal as escape sequences.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n')
}
