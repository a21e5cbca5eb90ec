import { cvssVersion } from './severity'

export interface CvssMetric {
  name: string
  value: string
}

type Metrics = Record<string, [name: string, values: Record<string, string>]>

const levels = { N: 'None', L: 'Low', M: 'Medium', H: 'High' }
const extents = { N: 'None', P: 'Partial', C: 'Complete' }
const reach = { N: 'Network', A: 'Adjacent', L: 'Local', P: 'Physical' }

const version2: Metrics = {
  AV: ['Access vector', reach],
  AC: ['Access complexity', levels],
  Au: ['Authentication', { N: 'None', S: 'Single', M: 'Multiple' }],
  C: ['Confidentiality', extents],
  I: ['Integrity', extents],
  A: ['Availability', extents],
}

const versions3And4: Metrics = {
  AV: ['Attack vector', reach],
  AC: ['Attack complexity', levels],
  AT: ['Attack requirements', { N: 'None', P: 'Present' }],
  PR: ['Privileges required', levels],
  UI: ['User interaction', { N: 'None', R: 'Required', P: 'Passive', A: 'Active' }],
  S: ['Scope', { U: 'Unchanged', C: 'Changed' }],
  C: ['Confidentiality', levels],
  I: ['Integrity', levels],
  A: ['Availability', levels],
  VC: ['Confidentiality', levels],
  VI: ['Integrity', levels],
  VA: ['Availability', levels],
  SC: ['Subsequent confidentiality', levels],
  SI: ['Subsequent integrity', levels],
  SA: ['Subsequent availability', levels],
}

/** The base metrics of a vector, in words. */
export function describeVector(vector: string): CvssMetric[] {
  const parts = vector.split('/')
  const metrics = cvssVersion(vector) === '2.0' ? version2 : versions3And4
  return Object.entries(metrics).flatMap(([key, [name, values]]) => {
    const value = Object.entries(values).find(([letter]) => parts.includes(`${key}:${letter}`))?.[1]
    return value ? [{ name, value }] : []
  })
}
