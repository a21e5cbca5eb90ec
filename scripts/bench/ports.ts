import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { z } from 'zod'
import { percentile, type Measurement } from './measurement'

const execute = promisify(execFile)
const timings = z.object({ scanner: z.array(z.number()), nmap: z.array(z.number()) })

/** Needs root, iproute2 and nmap. A namespace of its own keeps the sweep off this machine's ports. */
export async function run(): Promise<Measurement[]> {
  const namespace = `scanwright-bench-${process.pid}`
  await execute('ip', ['netns', 'add', namespace])
  try {
    await execute('ip', ['-netns', namespace, 'link', 'set', 'lo', 'up'])
    const race = [process.execPath, '--import', 'tsx', 'scripts/bench/ports-race.ts', namespace]
    const { stdout } = await execute('ip', ['netns', 'exec', namespace, ...race])
    const { scanner, nmap } = timings.parse(JSON.parse(stdout))
    const limit = percentile(nmap, 50)
    return [
      { name: '1,000 TCP ports, nmap -sT', value: limit, unit: 'ms' },
      { name: '1,000 TCP ports, port scanner', value: percentile(scanner, 50), unit: 'ms', limit },
    ]
  } finally {
    await execute('ip', ['netns', 'delete', namespace])
  }
}
