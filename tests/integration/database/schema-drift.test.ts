import { execFile } from 'node:child_process'
import { cp, readdir, rm } from 'node:fs/promises'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { temporaryFolder } from '@/tests/support/database'

it('has a migration for every change to the collections', async () => {
  const folder = await temporaryFolder()
  await cp('migrations', folder, { recursive: true })
  const script = `
    const { getPayload } = await import('payload')
    const { default: config } = await import('./payload.config.ts')
    const payload = await getPayload({ config, disableDBConnect: true })
    payload.db.migrationDir = process.argv[1]
    console.log('Comparing')
    await payload.db.createMigration({ payload, migrationName: 'drift', skipEmpty: true })
    process.exit(0)`
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--conditions=production', '--import=tsx', '--input-type=module', '--eval', script, folder],
    { env: { ...process.env, PAYLOAD_SECRET: 'unused' }, timeout: 110_000 },
  )
  expect(stdout).toContain('Comparing')
  expect(await readdir(folder), 'Run `npm run generate:migration`.').toEqual(
    await readdir('migrations'),
  )
  await rm(folder, { recursive: true })
}, 120_000)
