import { readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import path from 'node:path'
import { Agent, fetch as fetchWith, FormData } from 'undici'
import { createListeners } from '@/scanner/lab/listeners'
import { requireWebServer } from '@/scripts/test/web-servers'
import { Child } from '@/server/process/child'
import { freePort } from '@/server/process/ports'
import { startBucket } from '@/tests/support/bucket'
import { run } from '@/tests/support/commands'
import { query, temporaryFolder } from '@/tests/support/database'
import { expect, test } from '@/tests/support/fixtures'
import { makePdf } from '@/tests/support/publishing'
import { startSite, type TestSite } from '@/tests/support/site'

test.describe.configure({ mode: 'serial' })

const METRICS_TOKEN = 'a token for metrics'
let site: TestSite
let publicUrl: string

test.beforeAll(async () => {
  publicUrl = `https://localhost:${await freePort()}`
  const backups = { BACKUP_SCHEDULE: '0 0 1 1 *', BACKUP_KEEP: '1' }
  site = await startSite({
    env: { SITE_URL: publicUrl, TRUST_PROXY: '1', CDN_MAX_AGE: '60', METRICS_TOKEN, ...backups },
  })
})
test.afterAll(() => site.stop())

async function metrics(url: string): Promise<string> {
  for (const authorization of ['', 'Bearer a guess']) {
    expect((await fetch(url, { headers: { authorization } })).status).toBe(401)
  }
  return (await fetch(url, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })).text()
}

test('the Caddyfile carries pages, an upload, a scan and its event stream over TLS', async () => {
  const listeners = createListeners()
  const home = await temporaryFolder()
  const caddy = new Child('Caddy', requireWebServer('caddy'), ['run', '--config', 'Caddyfile'], {
    env: {
      NODE_ENV: 'test',
      HOME: home,
      SITE_URL: publicUrl,
      SITE_UPSTREAM: new URL(site.url).host,
      CADDY_OPTIONS: `http_port ${await freePort()}\ndefault_bind 127.0.0.1`,
    },
    onLine: () => undefined,
  })
  try {
    const root = path.join(home, '.local/share/caddy/pki/authorities/local/root.crt')
    let dispatcher: Agent
    const ask = (address: string, init: Parameters<typeof fetchWith>[1] = {}) =>
      fetchWith(publicUrl + address, { ...init, dispatcher })
    await expect(async () => {
      dispatcher = new Agent({ connect: { ca: await readFile(root), family: 4 } })
      expect((await ask('/')).headers.get('strict-transport-security')).toContain('max-age')
    }).toPass({ timeout: 30_000 })

    const pdf = await makePdf('Through Caddy')
    const body = new FormData()
    body.set('file', new Blob([new Uint8Array(pdf)], { type: 'application/pdf' }), 'paper.pdf')
    body.set('_payload', JSON.stringify({ title: 'Paper', gated: false }))
    const authorization = `JWT ${(await site.admin()).token}`
    expect(
      (await ask('/api/files', { method: 'POST', body, headers: { authorization } })).status,
    ).toBe(201)
    expect(Buffer.from(await (await ask('/api/files/file/paper.pdf')).arrayBuffer())).toEqual(pdf)

    const [cookie] = (await ask('/api/auth/token', { method: 'POST' })).headers.getSetCookie()
    expect(cookie).toContain('Secure')
    const headers = {
      cookie: cookie!.split(';')[0]!,
      'content-type': 'application/json',
      'x-forwarded-for': '192.0.2.7',
    }
    // The target answers only once the first event is here, so a stream that is held back would hang.
    let answer = () => {}
    const isHeard = new Promise<void>((resolve) => (answer = resolve))
    const port = await listeners.listen(
      createServer(
        (_request, response) => void isHeard.then(() => response.end('<title>Hi</title>')),
      ),
    )
    const scan = {
      tool_id: 170,
      target_name: `http://127.0.0.1:${port}`,
      redirect_level: 'same_domain',
    }
    const started = await ask('/api/auth/scans', {
      method: 'POST',
      headers,
      body: JSON.stringify(scan),
    })
    const { data } = (await started.json()) as { data: { created_id: number } }
    const events = await ask(`/api/auth/scans/${data.created_id}/events`, { headers })
    const parts: string[] = []
    for await (const part of events.body!) {
      parts.push(Buffer.from(part).toString())
      answer()
    }
    expect(parts.length).toBeGreaterThan(1)
    expect(await query(site.databaseUrl, 'SELECT client, status FROM scanner.scans')).toEqual([
      { client: '127.0.0.1', status: 'finished' },
    ])
    expect(
      await query(site.databaseUrl, 'SELECT measure, subject, count::int FROM daily_counts'),
    ).toEqual([{ measure: 'scans', subject: '170', count: 1 }])
  } finally {
    await Promise.all([caddy.stop('SIGKILL'), listeners.close()])
    await rm(home, { recursive: true })
  }
})

test('a CDN may keep public pages, and nothing else', async () => {
  const admin = await site.admin()
  const [page] = (await admin.get('pages?limit=1')).docs
  const { id: build } = await admin.get('build')
  const preview = new URL((await admin.get(`pages/${page.id}/share-link`)).url, site.url).pathname
  const kept: string[] = []
  const publicPages = ['/pricing', `/_next/data/${build}/pricing.json`]
  const others = [
    preview,
    '/scans/shared',
    '/blog/search?q=a',
    '/no-such-page',
    '/-/watch',
    '/admin',
    '/api/users/me',
    '/api/pages',
  ]
  // Three times: rendered, from Next's cache, and from the kept bytes.
  for (const address of [...publicPages, ...others].flatMap((one) => [one, one, one])) {
    const { headers } = await fetch(site.url + address, {
      headers: { authorization: `JWT ${admin.token}` },
    })
    const rule = headers.get('cache-control')
    if (rule === 'public, max-age=0, s-maxage=60') kept.push(address)
    else expect(rule, address).toMatch(/no-store|max-age=0, must-revalidate/)
  }
  expect(kept).toEqual(publicPages.flatMap((one) => [one, one, one]))
})

test('backups make themselves, and the dashboard tells how they went', async ({ browser }) => {
  const jobs = () =>
    query(
      site.databaseUrl,
      `SELECT wait_until > now() AS waits FROM payload_jobs WHERE task_slug = 'backUp'`,
    )
  const folder = path.join(site.dataDir, 'backups')
  async function makeDue() {
    await expect.poll(jobs).toEqual([{ waits: true }])
    await query(
      site.databaseUrl,
      `UPDATE payload_jobs SET wait_until = now() WHERE task_slug = 'backUp'`,
    )
    await expect.poll(jobs, { timeout: 60_000 }).toEqual([{ waits: true }])
    return readdir(folder)
  }
  const [first] = await makeDue()
  await writeFile(path.join(folder, 'by-hand.tar.gz'), '')
  const names = await makeDue()
  expect(names).toEqual(['by-hand.tar.gz', expect.stringMatching(/^scheduled-/)])
  expect(names).not.toContain(first)

  await query(
    site.databaseUrl,
    `UPDATE payload_kv SET data = data || '{"at": "2020-06-01T00:00:00Z"}' WHERE key = 'last-good-backup'`,
  )
  const page = await browser.newPage({
    extraHTTPHeaders: { authorization: `JWT ${(await site.admin()).token}` },
  })
  await page.goto(`${site.url}/admin`)
  await expect(page.getByRole('region', { name: 'Backups' })).toContainText(
    new RegExp(`${names[1]}.*is late`),
  )
  await page.close()
})

test('a backup in a bucket counts only if the bucket is private and gives it back whole', async () => {
  const { objects, state, settings, close } = await startBucket()
  const backUp = () =>
    run(['node', 'dist/manage.js', 'scheduled-backup'], {
      ...site.env,
      ...settings,
      BACKUP_S3_BUCKET: 'backups',
    })
  try {
    objects.set('/backups/scheduled-2020.tar.gz', Buffer.of())
    state.isPublic = true
    expect((await backUp()).output).toContain('Anyone can read the bucket')
    Object.assign(state, { isPublic: false, cutsObjects: true })
    expect((await backUp()).output).toContain('could not be read back')
    expect([...objects.keys()]).toEqual(['/backups/scheduled-2020.tar.gz'])
    state.cutsObjects = false
    const { output } = await backUp()
    expect([...objects.keys()].map((key) => `s3:/${key}`)).toEqual([/s3:[^"]+/.exec(output)?.[0]])
  } finally {
    await close()
  }
})

test('metrics answer to the token, and tell what the tests above did', async () => {
  const own = await metrics(`${site.url}/api/metrics`)
  for (const line of [
    /^scanwright_http_requests_total\{kind="page",status="404"\} [1-9]/m,
    /^scanwright_page_cache_total\{result="hit"\} [1-9]/m,
    /^scanwright_pool_connections\{pool="forms",state="limit"\} 2$/m,
    /^scanwright_queue_depth\{task="backUp"\} 0$/m,
    /^scanwright_failed_deliveries\{task="sendMail"\} 0$/m,
    /^scanwright_backup_age_seconds \d{9}/m,
    /^scanwright_database_up 1$/m,
  ]) {
    expect(own).toMatch(line)
  }
  expect(await metrics(`${site.scanApiUrl}/metrics`)).toContain(
    'scanwright_scans_ended_last_hour{status="finished"} 1',
  )
})
