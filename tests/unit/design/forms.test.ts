import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formNames } from '@/lib/forms/definitions'
import { validateForm } from '@/lib/forms/schemas'

const good = { name: 'Zoë Ng', email: 'zoe@example.com', message: 'One\r\n\ttwo' }

test('values are trimmed, and fields that the form lacks are dropped', () => {
  expect(
    validateForm('contact', { ...good, name: ' Zoë Ng ', handled: true, form: 'webinar' }),
  ).toEqual({ values: good })
})

test.each([
  ['contact', { name: '  ' }, { name: 'Enter your name.' }],
  ['contact', { name: 'x'.repeat(101) }, { name: 'Use at most 100 characters.' }],
  ['contact', { email: '' }, { email: 'Enter your email address.' }],
  [
    'contact',
    { email: 'a@example.com, b@example.com' },
    { email: 'Enter an address like name@example.com.' },
  ],
  ['contact', { company: 7 }, { company: 'This must be text.' }],
  ['contact', { message: 'a\0b' }, { message: 'Remove the invisible control characters.' }],
  [
    'assessment',
    { typeOfTesting: 'a\nb' },
    { typeOfTesting: 'Remove the invisible control characters.' },
  ],
  ['webinar', {}, { webinar: 'This form does not name a webinar.' }],
  ['webinar', { webinar: '1.5' }, { webinar: 'This form does not name a webinar.' }],
  ['webinar', { webinar: 2 ** 31 }, { webinar: 'This form does not name a webinar.' }],
] as const)('%s with %j is refused', (form, change, errors) => {
  expect(validateForm(form, { ...good, ...change })).toEqual({ errors })
})

test('any JSON in any field gives values, or an error on that field alone', () => {
  const fields = fc.constantFrom('name', 'email', 'company', 'message', 'webinar', 'assessmentType')
  fc.assert(
    fc.property(fc.constantFrom(...formNames), fields, fc.jsonValue(), (form, field, value) => {
      const result = validateForm(form, { ...good, webinar: '1', [field]: value })
      expect('errors' in result ? Object.keys(result.errors) : [field]).toEqual([field])
    }),
    { seed: 1, numRuns: 500 },
  )
})
