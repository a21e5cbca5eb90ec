import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inferDateOrder, parseDate } from '@/lib/import/read/dates'

test.each([
  '2025-08-25',
  '2025/8/25',
  '20250825',
  '25.08.2025',
  '8/25/2025',
  '25/08/25',
  '25-Aug-25',
  'August 25th, 2025',
  'Mon, 25 Aug 2025 00:00:00 GMT',
  '2025-08-25 00:00:00',
  '8/25/2025 12:00 AM',
  '2025-08-25T02:00:00+02:00',
  '45894',
])('%s is midnight UTC on 25 August 2025', (text) => {
  expect(parseDate(text)).toBe('2025-08-25T00:00:00.000Z')
})

test.each(['2025-02-30', '13/13/2025', '25 Foo 2025', '2025', 'soon', '2025-08-25T25:00:00'])(
  '%s is no date',
  (text) => {
    expect(() => parseDate(text)).toThrow('is not a date')
  },
)

test('day and month are guessed only when other dates settle their order', () => {
  expect(parseDate('03/04/2025', inferDateOrder(['25/04/2025']))).toMatch('2025-04-03')
  expect(parseDate('03/04/2025', inferDateOrder(['04/25/2025']))).toMatch('2025-03-04')
  expect(() => parseDate('03/04/2025', inferDateOrder(['04/25/2025', '25/04/2025']))).toThrow(
    'day or month first',
  )
})

test('any moment survives ISO and HTTP form, with or without its zone', () => {
  const seconds = fc.integer({ min: 0, max: 4e9 }).map((second) => new Date(second * 1000))
  fc.assert(
    fc.property(seconds, (date) => {
      for (const text of [
        date.toISOString(),
        date.toISOString().slice(0, -1),
        date.toUTCString(),
      ]) {
        expect(parseDate(text)).toBe(date.toISOString())
      }
    }),
    { seed: 1 },
  )
})
