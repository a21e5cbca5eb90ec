import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { scanOutputSchema } from '@/lib/scan-contract/outputs'
import { toContractOutput } from '@/lib/scan/api/dialect'
import { toCsv } from '@/lib/scan/export/csv'
import { fileName } from '@/lib/scan/export/download'
import { formatsFor } from '@/lib/scan/export/formats'
import { toSarif } from '@/lib/scan/export/sarif'
import { isWebAddress } from '@/lib/scan/format'
import { readInfo } from '@/lib/scan/info'
import { diffResults } from '@/lib/scan/results/diff'
import { readFindings } from '@/lib/scan/results/findings'
import { readResults } from '@/lib/scan/results/results'
import { filterRows, sortRows } from '@/lib/scan/results/table'
import { finding, findings, inOtherDialect, outputs } from '@/tests/support/scans/outputs'
import { record } from '@/tests/support/scans/records'

const seeded = { seed: 4 }

/** The output with any value at all in place of one of its parts. */
function damaged(value: unknown): fc.Arbitrary<unknown> {
  if (typeof value !== 'object' || value === null) return fc.jsonValue()
  const parts = Object.entries(value).map(([key, part]) =>
    damaged(part).map((other) => Object.assign(structuredClone(value), { [key]: other })),
  )
  return fc.oneof(fc.jsonValue(), ...parts, ...parts)
}

describe.each(Object.entries(outputs))('the %s output', (_, output) => {
  test('keeps the contract in either dialect', () => {
    expect(scanOutputSchema.parse(toContractOutput(inOtherDialect(output)))).toEqual(output)
    expect(toContractOutput(output)).toEqual(output)
  })

  test('can be read and exported whatever is wrong with it', () => {
    const isUsable = fc.property(damaged(output), (data) => {
      const results = readResults(toContractOutput(data))
      expect(parse(toCsv(results, []), { bom: true }).length).toBeGreaterThan(0)
      if (results.kind === 'findings') toSarif(record(1), results.findings)
    })
    fc.assert(isUsable, seeded)
  })
})

describe('reading', () => {
  test('info that was read and stored reads the same again', () => {
    const fields = fc.dictionary(fc.constantFrom(...Object.keys(readInfo({}))), fc.jsonValue())
    const isStable = fc.property(fields, (data) => {
      const stored = JSON.parse(JSON.stringify(readInfo(data)))
      expect(readInfo(stored)).toEqual(stored)
    })
    fc.assert(isStable, seeded)
  })

  test('a finding may have any subset of its fields', () => {
    const items = [
      {},
      'Bare text',
      { vuln_id: 'a', risk_level: '3', cve: 'cve-2024-6387', cwe: 79 },
    ]
    expect(readFindings(items)).toMatchObject([
      { name: 'a', severity: 'high', cves: ['CVE-2024-6387'], cwe: 'CWE-79' },
      { name: 'Unnamed finding', severity: 'info' },
      { name: 'Bare text' },
    ])
  })

  test.each([
    [null, 'none'],
    [{ type: 'port_scanner', data: null }, 'none'],
    [{ type: 'undefined', data: { tests: [] } }, 'none'],
    [{ type: 'findings', data: [] }, 'findings'],
    [{ type: 'findings', data: { items: [1] } }, 'other'],
    [{ type: 'screenshots', data: ['a.png'] }, 'other'],
    [{ anything: 1 }, 'other'],
  ])('%j is shown as %s', (output, kind) => {
    expect(readResults(toContractOutput(output)).kind).toBe(kind)
  })

  test.each([
    'javascript:alert(1)',
    ' https://a.example',
    'data:text/html,x',
    '//a.example',
    '/admin',
  ])('"%s" is no link', (text) => expect(isWebAddress(text)).toBe(false))
})

describe('tables', () => {
  const rows = ['10.0.0.10', null, '10.0.0.9'].map((ip) => ({ key: '', cells: ['Web', ip] }))
  const addresses = (some: { cells: unknown[] }[]) => some.map(({ cells }) => cells[1])

  test('sort by number within text, with empty cells last', () => {
    const sorted = (descending: boolean) => addresses(sortRows(rows, { column: 1, descending }))
    expect(sorted(false)).toEqual(['10.0.0.9', '10.0.0.10', null])
    expect(sorted(true)).toEqual(['10.0.0.10', '10.0.0.9', null])
  })

  test('filter by every word, in any column', () => {
    expect(addresses(filterRows(rows, ' WEB  .9'))).toEqual(['10.0.0.9'])
  })
})

describe('comparing', () => {
  test('findings are matched by id and port, not by wording', () => {
    const before = findings(finding('a'), finding('b'), finding('c', { port: 443 }))
    const after = findings(finding('a', { name: 'Reworded' }), finding('c', { port: 8443 }))
    expect(diffResults(readResults(before), readResults(after))).toMatchObject({
      added: [{ label: 'Finding c (8443)' }],
      removed: [{ label: 'Finding b' }, { label: 'Finding c (443)' }],
      unchanged: [{ label: 'Reworded' }],
    })
  })

  test('a port that closed has changed', () => {
    const closed = structuredClone(outputs.ports)
    Object.assign(closed.data.ports[0]!, { port_state: 'closed' })
    expect(diffResults(readResults(outputs.ports), readResults(closed))).toMatchObject({
      added: [{ label: '22 closed' }],
      removed: [{ label: '22 open' }],
    })
  })

  test('nothing counts as fixed against missing results', () => {
    expect(diffResults(readResults(outputs.findings), readResults(null))).toBeNull()
  })
})

describe('exports', () => {
  test('no CSV cell starts like a formula, or spills into another', () => {
    const start = fc.constantFrom('=', '+', '-', '@', '\t=', '\r=', ' =', '"', '')
    const isSafe = fc.property(start, fc.string({ unit: 'binary-ascii' }), (first, rest) => {
      const results = readResults(findings(finding('a', { name: `${first}${rest}.` })))
      const rows: Record<string, string>[] = parse(toCsv(results, []), { bom: true, columns: true })
      expect(rows).toMatchObject([
        { Name: expect.not.stringMatching(/^\s*[=+@-]/), Severity: 'low' },
      ])
    })
    fc.assert(isSafe, seeded)
  })

  test('SARIF has one rule for each id, and keeps text from becoming a link', () => {
    const list = readFindings([
      finding('a', { risk_level: 4, port: 1, name: '[x](https://other.example) {0}' }),
      finding('a', { risk_level: 2, port: 2 }),
    ])
    const location = { physicalLocation: { artifactLocation: { uri: 'https://shop.example/' } } }
    const text = expect.stringContaining('\\[x\\](https://other.example) {{0}}')
    expect(toSarif(record(1, { status: 'stopped' }), list)).toMatchObject({
      version: '2.1.0',
      runs: [
        {
          tool: { driver: { rules: [{ id: 'a', properties: { 'security-severity': '9.5' } }] } },
          invocations: [{ executionSuccessful: false }],
          results: [
            { ruleId: 'a', level: 'error', message: { text }, locations: [location] },
            { ruleId: 'a', level: 'warning' },
          ],
        },
      ],
    })
  })

  test.each([
    ['running', outputs.findings, []],
    ['timed out', null, []],
    ['connection error', findings(), []],
    ['finished', findings(), ['pdf', 'json', 'csv', 'sarif']],
    ['stopped', outputs.ports, ['pdf', 'json', 'csv']],
    ['finished', outputs.findings, ['pdf', 'json', 'csv', 'sarif']],
  ])('a %s scan offers what it has', (status, output, formats) => {
    expect(formatsFor(record(1, { status }), readResults(output))).toEqual(formats)
  })

  test('a file name holds nothing special', () => {
    const target = { ...record(1).target, initial: 'https://shop.example:8443/a/b?c="d"' }
    expect(fileName(record(1, { target }), 'csv')).toMatch(
      /^website-scanner-shop\.example-8443-a-b-c-d-2026-01-1[45]\.csv$/,
    )
  })
})
