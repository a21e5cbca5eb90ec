import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

/** The resident size of a process. Only Linux keeps the peak; elsewhere the current size has to do. */
export function megabytesOf(pid: number | undefined, when: 'now' | 'peak'): number {
  const kB =
    process.platform === 'linux' && when === 'peak'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })
  return Number(kB) / 1024
}
