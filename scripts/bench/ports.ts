import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { z } from 'zod'
import { bundleOptions } from '@/scripts/build/bundle'
import { percentile, type Measurement } from './measurement'

const RACE_FOLDER = 'node_modules/.cache/scanwright-bench'

const execute = promisify(execFile)
const timings = z.object({ scanner: z.tuple([z.number()], z.number()), nmap: z.array(z.number()) })

/** Needs root, iproute2 and nmap. A namespace of its own keeps the sweep off this machine's ports. */
export async function run(): Promise<Measurement[]> {
  // Bundled as the scanner is: under tsx every refused port would pay for a source-mapped stack.
  await build({
    ...bundleOptions,
    entryPoints: { race: 'scripts/bench/ports-race.ts' },
    outdir: RACE_FOLDER,
    outExtension: { '.js': '.mjs' },
  })
  const namespace = `scanwright-bench-${process.pid}`
  await execute('ip', ['netns', 'add', namespace])
  try {
    await execute('ip', ['-netns', namespace, 'link', 'set', 'lo', 'up'])
    const race = [process.execPath, `${RACE_FOLDER}/race.mjs`, namespace]
    const { stdout } = await execute('ip', ['netns', 'exec', namespace, ...race])
    const { scanner, nmap } = timings.parse(JSON.parse(stdout))
    const limit = percentile(nmap, 50)
    return [
      { name: '1,000 TCP ports, nmap -sT', value: limit, unit: 'ms' },
      { name: '1,000 TCP ports, port scanner', value: percentile(scanner, 50), unit: 'ms', limit },
      { name: '1,000 TCP ports, first scan of a new process', value: scanner[0], unit: 'ms' },
    ]
  } finally {
    await execute('ip', ['netns', 'delete', namespace])
  }
}
