import { readdir, stat } from 'node:fs/promises'
import path from 'node:path'
import type { Measurement } from './measurement'
import { megabytesOf } from './memory'
import { POST } from './subjects'
import { withSite } from './with-site'

const ROUNDS = 5
const REQUESTS_PER_ROUND = 10_000
const CONNECTIONS = 8

async function bytesIn(folder: string): Promise<number> {
  const files = await readdir(folder, { recursive: true })
  const sizes = await Promise.all(
    files.map(async (file) => (await stat(path.join(folder, file))).size),
  )
  return sizes.reduce((sum, size) => sum + size, 0)
}

async function ask(url: string): Promise<Response> {
  const response = await fetch(url)
  await response.arrayBuffer()
  return response
}

export function run(): Promise<Measurement[]> {
  return withSite(
    async (site) => {
      await ask(site.url + POST)
      const diskBefore = await bytesIn('.next/server')
      const measurements: Measurement[] = []
      let sent = 0
      for (let round = 1; round <= ROUNDS; round++) {
        const connection = async (): Promise<void> => {
          while (sent < round * REQUESTS_PER_ROUND) {
            const { status } = await ask(
              `${site.url}${++sent % 10 === 0 ? '/blog' : ''}/unknown-${sent}`,
            )
            if (status !== 404) throw new Error(`An unknown address answered ${status}.`)
          }
        }
        await Promise.all(Array.from({ length: CONNECTIONS }, connection))
        measurements.push({
          name: `Memory after ${sent} unknown addresses`,
          value: megabytesOf(site.server.pid, 'now'),
          unit: 'MB',
        })
      }
      const stillCached = (await ask(site.url + POST)).headers.get('x-nextjs-cache') === 'HIT'
      return [
        ...measurements,
        {
          name: 'Peak memory',
          value: megabytesOf(site.server.pid, 'peak'),
          unit: 'MB',
          limit: 700,
        },
        {
          name: 'Growth on disk',
          value: (await bytesIn('.next/server')) - diskBefore,
          unit: 'bytes',
          limit: 0,
        },
        {
          name: 'Real pages that left the cache',
          value: stillCached ? 0 : 1,
          unit: 'of 1',
          limit: 0,
        },
      ]
    },
    { env: { LOG_LEVEL: 'warn' } },
  )
}
