import { defineConfig } from '@playwright/test'
import { findChromium, QUIET_FLAGS } from '../scripts/chromium'

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results/browser',
  tsconfig: '../tsconfig.json',
  globalSetup: './support/playwright-setup.ts',
  forbidOnly: true,
  // Tests often wait, so it takes three to keep two cores busy.
  workers: 3,
  // Each worker of a project starts a site, so the small projects get one. They run in this order.
  projects: [
    { name: 'site', testMatch: 'e2e/*.spec.ts', workers: 2 },
    { name: 'mail', testDir: 'e2e/mail', workers: 1 },
    { name: 'scripted-api', testDir: 'e2e/scripted-api', workers: 1 },
    { name: 'own-site', testDir: 'e2e/own-site' },
  ],
  // These only end a test that hangs, and leave room for a busy machine.
  timeout: 150_000,
  expect: { timeout: 25_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    // With no GPU, every frame of an animation is drawn by the CPU.
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
  },
})
