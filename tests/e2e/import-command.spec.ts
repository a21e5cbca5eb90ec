import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import pg from 'pg'
import { npmRun, run } from '@/tests/support/commands'
import { query } from '@/tests/support/database'
import { expect, test } from '@/tests/support/fixtures'
import { importByCommand, pageOf } from '@/tests/support/import'
import { lacksPublicData, publicData, publicDataNote } from '@/tests/support/public-data'
import { kevCsv, kevEntry, kevJson } from '@/tests/support/vulnerability-files'

test.use({ siteScope: 'file' })

test('in a checkout and in the image, a refused row fails the command with only the report', async ({
  site,
}) => {
  const file = `${site.dataDir}/mixed.csv`
  await writeFile(file, kevCsv([kevEntry('CVE-2031-0007'), kevEntry('oops')], ','))
  const env = { DATABASE_URL: site.databaseUrl, DATA_DIR: site.dataDir }
  for (const { succeeded, output } of [
    await npmRun('import', ['--dry-run', file], env),
    await run(['node', 'dist/manage.js', 'import', file], env),
  ]) {
    expect(succeeded).toBe(false)
    expect(output).toMatch(/1 created, .* 1 refused/)
    expect(output).not.toContain('The import failed')
  }
})

test('after a kill -9 every entry is whole, and the next run finishes the import', async ({
  site,
}) => {
  const entries = Array.from({ length: 1200 }, (_, index) => kevEntry(`CVE-2032-${10000 + index}`))
  const file = `${site.dataDir}/kev.json`
  await writeFile(file, kevJson(entries))
  const stored = async () =>
    (
      await query(
        site.databaseUrl,
        `SELECT (SELECT count(*)::int FROM vulnerabilities WHERE cve_id LIKE 'CVE-2032-%') AS entries,
           (SELECT count(*)::int FROM _vulnerabilities_v WHERE version_cve_id LIKE 'CVE-2032-%') AS versions,
           (SELECT count(*)::int FROM search_entries WHERE title LIKE 'CVE-2032-%') AS indexed`,
      )
    )[0]

  // An open transaction that holds a slug of the second batch stops the import in mid-write.
  const blocker = new pg.Client(site.databaseUrl)
  await blocker.connect()
  await blocker.query(`BEGIN; INSERT INTO vulnerabilities (slug) VALUES ('cve-2032-10750')`)
  const killed = spawn(process.execPath, ['--conditions=production', 'dist/import.js', file], {
    env: site.env,
  })
  const waiting = `SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'`
  await expect.poll(() => query(site.databaseUrl, waiting), { timeout: 60_000 }).toHaveLength(1)
  killed.kill('SIGKILL')
  await once(killed, 'exit')
  await blocker.end()
  expect(await stored()).toEqual({ entries: 500, versions: 500, indexed: 500 })

  expect(await importByCommand(site, file)).toContain('700 created, 0 updated, 500 unchanged')
  expect(await stored()).toEqual({ entries: 1200, versions: 1200, indexed: 1200 })
})

test(`the real KEV, CVE and EPSS files import whole${publicDataNote}`, async ({
  site,
  request,
}) => {
  test.skip(lacksPublicData, 'The real files are absent')
  const folders = ['epss', 'cve5', 'kev'].map((name) => `${publicData}/${name}`)
  expect(await importByCommand(site, ...folders)).toMatch(
    /CISA KEV: .* 1404 unchanged, 0 skipped, 0 refused/,
  )

  const html = async (id: string) => (await request.get(pageOf(id))).text()
  expect(await html('CVE-2024-27443')).toContain('>Unscored<')
  expect(await html('CVE-2024-44069')).toContain('>Disputed<')
  expect(
    /id="__NEXT_DATA__"[^>]*>(.*?)<\/script>/.exec(await html('CVE-2024-8105'))![1]!.length,
  ).toBeLessThan(64_000)
})
