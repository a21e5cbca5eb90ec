export interface Measurement {
  name: string
  value: number
  unit: string
  /** The most that the value should be. */
  limit?: number
  /** The least that it should be. */
  floor?: number
}

export function percentile(samples: number[], rank: number): number {
  return (
    samples.toSorted((one, other) => one - other)[Math.ceil((samples.length * rank) / 100) - 1] ??
    NaN
  )
}

/** The milliseconds to the last byte of a page, which must answer 200. */
export async function timeRequest(url: string, headers?: HeadersInit): Promise<number> {
  const start = performance.now()
  const response = await fetch(url, { headers })
  await response.arrayBuffer()
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}.`)
  return performance.now() - start
}
