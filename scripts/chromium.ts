import { existsSync } from 'node:fs'
import path from 'node:path'
import { chromium } from '@playwright/test'

// The headless shell comes first: it draws no browser UI, which saves the tests a third of their time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']

/** Keeps the browser from calling its maker's services. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
]

export function findOnPath(name: string): string | undefined {
  return process.env.PATH?.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find((file) => existsSync(file))
}

/** The browser that CHROMIUM_PATH names, or one on PATH, or the one that Playwright downloaded. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH
  return [...NAMES.map(findOnPath), chromium.executablePath()].find(
    (file) => file && existsSync(file),
  )
}
