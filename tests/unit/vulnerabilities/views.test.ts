import { parse } from 'node:querystring'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatProbability } from '@/components/vulnerabilities/format'
import { describeVector } from '@/lib/vulnerabilities/cvss-vector'
import { listHref, parseListQuery } from '@/lib/vulnerabilities/list-query'

test('nonsense in the URL is ignored', () => {
  const query = parseListQuery({
    severity: 'dire',
    year: '20x4',
    sort: 'id;',
    page: '-1',
    q: '\u0000',
  })
  expect(listHref(query)).toBe('/vulnerabilities-exploits')
})

test('any state of the list survives its URL', () => {
  const text = fc.string({ unit: 'binary', maxLength: 150 })
  fc.assert(
    fc.property(text, text, fc.nat(99), (q, vendor, page) => {
      const query = parseListQuery({ q, vendor, page: String(page), exploited: 'on', sort: 'epss' })
      expect(parseListQuery(parse(listHref(query).split('?')[1]!))).toEqual(query)
    }),
    { seed: 1 },
  )
})

test('a vector is put into words by the rules of its version', () => {
  expect(describeVector('AV:N/Au:S/C:P').map(({ value }) => value)).toEqual([
    'Network',
    'Single',
    'Partial',
  ])
  expect(describeVector('CVSS:4.0/AV:P/UI:A/VC:H/S:P').map(({ value }) => value)).toEqual([
    'Physical',
    'Active',
    'High',
  ])
})

test('a probability is never rounded to impossible or certain', () => {
  expect([0.0004, 0.1234, 0.9996].map(formatProbability)).toEqual(['<0.1%', '12.3%', '>99.9%'])
})
