import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

// npm writes this last, so an interrupted installation has none.
const RECORD = 'node_modules/.package-lock.json'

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
  // Both follow the lock file. After an upgrade, `install` fetches only what changed.
  const verb = existsSync(RECORD) ? 'install --no-save' : 'ci'
  // The tests share this installation, so it is whole whatever NODE_ENV says.
  const { status } = spawnSync(`npm ${verb} --include=dev --no-audit --loglevel=error`, {
    shell: true,
    stdio: 'inherit',
  })
  if (status !== 0)
    fail('The dependencies did not install: correct what npm reports above, then try again.')
}

function isInstalled() {
  if (!existsSync(RECORD)) return false
  const installed = packagesIn(RECORD)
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
