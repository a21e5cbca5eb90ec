import { defineConfig } from '@playwright/test'
import { findChromium, QUIET_FLAGS } from '../scripts/chromium'

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results/browser',
  tsconfig: '../tsconfig.json',
  globalSetup: './support/playwright-setup.ts',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    screenshot: 'only-on-failure',
  },
})
