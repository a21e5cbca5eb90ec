import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

export function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`This is Node ${process.versions.node}: install Node 20.19 or later, then try again.`)
  }
}

/** Installs the locked dependencies, unless they are all there. */
export function install() {
  if (isInstalled()) return
  console.log('Installing dependencies')
  // The build checks types, so it needs the development packages whatever NODE_ENV says.
  const { status } = spawnSync('npm ci --include=dev --no-audit --loglevel=error', {
    shell: true,
    stdio: 'inherit',
  })
  if (status !== 0)
    fail('The dependencies did not install: correct what npm reports above, then try again.')
}

function isInstalled() {
  // npm writes this record last, so an interrupted installation has none.
  const record = 'node_modules/.package-lock.json'
  if (!existsSync(record)) return false
  const installed = packagesIn(record)
  return Object.entries(packagesIn('package-lock.json')).every(
    ([place, { version, optional }]) => !place || optional || installed[place]?.version === version,
  )
}

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message)
  process.exit(1)
}
