import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { gzipSync } from 'node:zlib'
import pg from 'pg'
import sharp from 'sharp'
import { npmRun, run } from '@/tests/support/commands'
import { query } from '@/tests/support/database'
import { expect, test, useSession } from '@/tests/support/fixtures'
import { importByCommand, importFiles, sendFiles } from '@/tests/support/import'
import { lacksPublicData, publicData, publicDataNote } from '@/tests/support/public-data'
import { Rest } from '@/tests/support/rest'
import {
  cveJson,
  epssCsv,
  kevCsv,
  kevEntry,
  kevJson,
  rejectedJson,
} from '@/tests/support/vulnerability-files'

test.use({ siteScope: 'file' })

const pageOf = (cveId: string) => `/vulnerabilities-exploits/${cveId.toLowerCase()}`

async function entryOf(user: Rest, cveId: string, more = '') {
  return (await user.get(`vulnerabilities?where[cveId][equals]=${cveId}${more}`)).docs[0]
}

test('an editor rehearses an upload, imports it, and a visitor reads the merged entry', async ({
  page,
  admin,
  request,
}) => {
  const id = 'CVE-2031-0001'
  await useSession(page, admin)
  await page.goto('/admin/import')
  await page.waitForLoadState('networkidle')
  const files = {
    'scores.gz': gzipSync(epssCsv({ [id]: 0.42, 'CVE-2031-9999': 0.1 })),
    'catalogue.txt': kevCsv([kevEntry(id), kevEntry('oops')], ';'),
    'record.json': cveJson(id),
  }
  await page.getByLabel('Files to import').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  )
  const report = page.getByRole('region', { name: 'Report' })

  await page.getByRole('button', { name: 'Dry run' }).click()
  await expect(report).toContainText('nothing was changed')
  await expect(report).toContainText('catalogue.txt, row 3: refused. "oops" is not a CVE id')
  await expect(report.getByRole('row', { name: 'updated' }).getByRole('cell')).toHaveText([
    '0',
    '1',
    '1',
  ])
  const rehearsed = await report.getByRole('table').textContent()
  expect((await request.get(pageOf(id))).status()).toBe(404)

  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(report).toContainText('Imported')
  await expect(report.getByRole('table')).toHaveText(rehearsed!)

  await expect.poll(async () => (await request.get(pageOf(id))).status()).toBe(200)
  await page.goto(pageOf(id))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Files outside the web root can be read',
  )
  for (const fact of [
    'Critical 9.8',
    'CVSS:3.1/AV:N',
    'CWE-22 Path Traversal',
    'CWE-23',
    'from 2.0 before 2.4.1',
    'Used in ransomware',
    '42.0%',
    'acme.example/fix',
    'The MITRE Corporation',
  ]) {
    await expect(page.getByRole('main')).toContainText(fact)
  }
})

test('a second run, and a truncated file, change nothing', async ({ admin, site }) => {
  const files = {
    'kev.json': kevJson([kevEntry('CVE-2031-0002')]),
    'epss.csv': epssCsv({ 'CVE-2031-0002': 0.3 }),
  }
  const state = () =>
    query(
      site.databaseUrl,
      `SELECT (SELECT version FROM content_version), (SELECT max(updated_at) FROM vulnerabilities) AS updated, count(*) FROM _vulnerabilities_v`,
    )
  await importFiles(admin, files)
  const before = await state()

  const many = Array.from({ length: 1200 }, (_, index) => [`CVE-2031-${10000 + index}`, 0.1])
  const truncated = epssCsv({ 'CVE-2031-0002': 0.9, ...Object.fromEntries(many) }).slice(0, -8)
  const report = await importFiles(admin, { ...files, 'cut.csv': truncated })
  expect(report).toMatchObject({
    counts: { kev: { unchanged: 1 }, epss: { unchanged: 1 } },
    refusedFiles: 1,
  })
  expect(await state()).toEqual(before)
})

test('an editor’s text and pending draft are neither overwritten, published nor unpublished', async ({
  admin,
  visitor,
}) => {
  const [id, draftId] = ['CVE-2031-0003', 'CVE-2031-0004']
  await importFiles(admin, { kev: kevJson([kevEntry(id)]) })
  const path = `vulnerabilities/${(await entryOf(admin, id)).id}`
  await admin.update(path, { title: 'Our title', _status: 'published' })
  await admin.update(`${path}?draft=true`, { description: 'Half written', _status: 'draft' })
  const unnamed = await admin.create('vulnerabilities?draft=true', {})
  await admin.update(`vulnerabilities/${unnamed.id}?draft=true`, {
    cveId: draftId,
    title: 'Embargoed',
  })

  await importFiles(admin, {
    one: cveJson(id),
    two: cveJson(draftId),
    epss: epssCsv({ [id]: 0.5 }),
  })

  const imported = { title: 'Our title', cvssScore: 9.8, epssScore: 0.5 }
  expect(await visitor.get(path)).toMatchObject({
    ...imported,
    description: 'Dot segments are not removed from paths.',
  })
  expect(await admin.get(`${path}?draft=true`)).toMatchObject({
    ...imported,
    description: 'Half written',
    _status: 'draft',
  })
  expect(await entryOf(visitor, draftId)).toBeUndefined()
  expect(await entryOf(admin, draftId, '&draft=true')).toMatchObject({
    id: unnamed.id,
    title: 'Embargoed',
    _status: 'draft',
  })

  await admin.update(path, { _status: 'published' })
  expect(await visitor.get(path)).toMatchObject({ ...imported, description: 'Half written' })
})

test('a rejected CVE is not published, whether it comes first or last', async ({
  admin,
  visitor,
  request,
}) => {
  const [first, last] = ['CVE-2031-0005', 'CVE-2031-0006']
  await importFiles(admin, { record: rejectedJson(first) })
  await importFiles(admin, { kev: kevJson([kevEntry(first), kevEntry(last)]) })
  expect((await request.get(pageOf(last))).status()).toBe(200)

  const { notes } = await importFiles(admin, { record: rejectedJson(last) })
  expect(notes[0]!.reason).toContain('withdrawn')
  for (const id of [first, last]) {
    await expect.poll(async () => (await request.get(pageOf(id))).status()).toBe(404)
    expect(JSON.stringify(await visitor.get(`search?q=${id}`))).not.toContain(pageOf(id))
  }
})

test('Markdown keeps its table, code and image, and an editor’s later changes', async ({
  admin,
  visitor,
  page,
}) => {
  const body =
    '| Port | Use |\n|---|---|\n| 22 | SSH |\n\n```sh\nls  -l | wc\n```\n\n![A teal square](../img/a%20square.png)\n'
  const post = (title: string) =>
    `---\ntitle: ${title}\ntags: [Imported things]\nauthor: Guest Writer\n---\n${body}`
  const files = {
    'site/posts/imported.md': post('First title'),
    'site/docs/imported.md': `---\ntitle: Imported doc\n---\n${body}`,
    'site/img/a square.png': await sharp({
      create: { width: 64, height: 64, channels: 3, background: 'teal' },
    })
      .png()
      .toBuffer(),
  }
  expect((await importFiles(admin, files)).counts.markdown).toMatchObject({ created: 2 })
  for (const path of ['/blog/imported', '/docs/tools/imported']) {
    await page.goto(path)
    await expect(page.getByRole('cell', { name: 'SSH' })).toBeVisible()
    expect(await page.locator('main pre code').textContent()).toContain('ls  -l | wc')
    await page.getByAltText('A teal square').scrollIntoViewIfNeeded()
    await expect(page.getByAltText('A teal square')).not.toHaveJSProperty('naturalWidth', 0)
  }

  const revise = async (title: string) =>
    (await importFiles(admin, { ...files, 'site/posts/imported.md': post(title) })).counts.markdown
  expect(await revise('Second title')).toMatchObject({ updated: 1, unchanged: 1 })
  const path = `posts/${(await admin.get('posts?where[slug][equals]=imported')).docs[0].id}`
  await admin.update(`${path}?draft=true`, { title: 'Our draft', _status: 'draft' })
  expect(await revise('Third title')).toMatchObject({ skipped: 1 })
  expect((await visitor.get(path)).title).toBe('Second title')
  expect((await admin.get(`${path}?draft=true`)).title).toBe('Our draft')
})

test('Markdown is refused when its image is missing or its slug is another post’s', async ({
  admin,
}) => {
  const [taken] = (await admin.get('posts?sort=id&limit=1')).docs
  const { notes } = await importFiles(admin, {
    'a.md': '---\ntitle: A\n---\n![Gone](gone.png)',
    'b.md': `---\ntitle: B\nslug: ${taken.slug}\n---\nText`,
  })
  expect(notes.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('"gone.png"'),
    expect.stringContaining('was not imported'),
  ])
})

test('a draft’s new author and topics stay hidden until an import publishes a post of theirs', async ({
  admin,
  visitor,
}) => {
  const post = (draft: boolean) =>
    `---\ntitle: Plans\ndraft: ${draft}\nauthor: Zzhire\ncategory: Zzshelf\ntags: [Zzlaunch, Zzedited]\n---\nText`
  async function publicSlugs() {
    const lists = await Promise.all(
      ['authors', 'categories', 'tags'].map((name) => visitor.get(`${name}?where[slug][like]=zz`)),
    )
    return lists
      .flatMap(({ docs }) => docs)
      .map(({ slug }) => slug)
      .filter((slug) => slug.startsWith('zz'))
  }
  await importFiles(admin, { 'early-plans.md': post(true) })
  expect(await publicSlugs()).toEqual([])

  const [edited] = (await admin.get('tags?where[slug][equals]=zzedited')).docs
  await admin.update(`tags/${edited.id}?draft=true`, { description: 'Half written' })
  await importFiles(admin, { 'final-plans.md': post(false) })
  expect(await publicSlugs()).toEqual(['zzhire', 'zzshelf', 'zzlaunch'])
})

test('a post whose receipt cannot be written is not kept, so the next run imports it', async ({
  admin,
  site,
}) => {
  const files = { 'receipted.md': '---\ntitle: Receipted\n---\nText' }
  await query(
    site.databaseUrl,
    `ALTER TABLE payload_kv ADD CONSTRAINT failing CHECK (key <> 'import:posts:receipted')`,
  )
  await expect(importFiles(admin, files)).rejects.toThrow('no report')
  await query(site.databaseUrl, 'ALTER TABLE payload_kv DROP CONSTRAINT failing')
  expect((await importFiles(admin, files)).counts.markdown).toMatchObject({ created: 1 })
})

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

test('only editors and admins can import', async ({ admin, visitor, site }) => {
  const statuses = [(await sendFiles(visitor, { a: '' })).status]
  for (const role of ['contributor', 'editor']) {
    const login = { email: `${role}@example.com`, password: 'another long passphrase 9Z' }
    await admin.create('users', { ...login, name: role, role })
    const response = await sendFiles(await Rest.logIn(site.url, login), { a: '' })
    await response.text()
    statuses.push(response.status)
  }
  expect(statuses).toEqual([401, 403, 200])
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
