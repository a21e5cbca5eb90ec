import { gzipSync } from 'node:zlib'
import { query } from '@/tests/support/database'
import { expect, test, useSession } from '@/tests/support/fixtures'
import { importFiles, pageOf, sendFiles } from '@/tests/support/import'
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
