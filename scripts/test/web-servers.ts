import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import path from 'node:path'
import { findOnPath } from '@/scripts/chromium'
import { shell } from './shell'

/** Each is the name of a Debian package and of its program. */
export const WEB_SERVERS = ['nginx', 'caddy']

const UNPACKED = path.resolve('node_modules/.cache/web-servers')

export function findWebServer(name: string): string | undefined {
  const folders = ['/usr/sbin', `${UNPACKED}/usr/sbin`, `${UNPACKED}/usr/bin`]
  return findOnPath(name) ?? folders.map((folder) => path.join(folder, name)).find(existsSync)
}

export function requireWebServer(name: string): string {
  const program = findWebServer(name)
  if (!program) throw new Error(`This test needs ${name}. Install it, or run \`npm test\` as root.`)
  return program
}

/** Installing these packages would start each as a service on port 80, so they are only unpacked. */
export async function unpackWebServers(names: string[]): Promise<void> {
  await mkdir(UNPACKED, { recursive: true })
  for (const name of names) {
    const unpack = `dpkg-deb --extract ${name}_*.deb . && rm ${name}_*.deb`
    await shell(`cd "$FOLDER" && apt-get download -qq ${name} && ${unpack}`, { FOLDER: UNPACKED })
  }
}
