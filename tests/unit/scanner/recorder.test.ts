import { expect, test } from 'vitest'
import { NetError } from '@/scanner/net/errors'
import { Recorder } from '@/scanner/run/recorder'
import { aFinding } from '@/tests/support/findings'

const check = (id: string) => ({ id, name: id })

test('every planned check ends as passed, failed or not tested', async () => {
  const recorder = new Recorder('findings')
  recorder.plan(['info', 'risk', 'silent', 'forgotten'].map(check))
  await recorder.check(check('info'), () => [aFinding({ risk_level: 0 })])
  await recorder.check(check('risk'), () => [aFinding({ risk_level: 3 })])
  await recorder.check(check('silent'), () => Promise.reject(new NetError('timeout', 'No answer.')))
  expect(recorder.results('It never ran.').output.data).toMatchObject({
    findings: [{ risk_level: 3 }, { risk_level: 0 }],
    tests: [
      { status: 'passed' },
      { status: 'failed' },
      { status: 'not tested', reason: 'No answer.' },
      { status: 'not tested', reason: 'It never ran.' },
    ],
  })
  await expect(recorder.check(check('bug'), () => JSON.parse('{'))).rejects.toThrow(SyntaxError)
})

test('progress neither falls nor reaches 100 by itself', () => {
  const recorder = new Recorder('raw')
  const after = (done: number, total: number) => {
    recorder.progress(done, total)
    return recorder.results().overview.progress
  }
  expect([after(0, 0), after(1, 2), after(1, 10), after(10, 10)]).toEqual([0, 50, 50, 99])
})

test('results beyond the limits are cut, and say so', () => {
  const recorder = new Recorder('findings')
  const data = Array.from({ length: 300 }, String)
  for (let n = 0; n < 501; n++)
    recorder.finding(aFinding({ vuln_evidence: { type: 'list', data } }))
  const { output } = recorder.results()
  if (output.type !== 'findings') throw new Error('Expected findings.')
  expect(output.data.findings).toHaveLength(500)
  expect(output.data.findings[0]!.vuln_evidence.data).toContain('… and 100 more')
  expect(output.data.tests).toMatchObject([{ reason: 'A scan keeps its first 500 findings.' }])
})
