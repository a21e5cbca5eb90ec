import { withClient } from '@/server/database/connection'
import { bytesOf, ember, ORANGE, shows, uploadLogo, VIOLET } from '@/tests/support/brand'
import { query, serverUrl } from '@/tests/support/database'
import { expect, test } from '@/tests/support/fixtures'
import { createPost, richText, visit } from '@/tests/support/publishing'
import { schedule } from '@/tests/support/schedule'

// These have a site to themselves, since a new process is slow on each of its first pages.
test.use({ siteScope: 'file', siteEnv: { SCAN_API_URL: '' } })

const WAITING_FOR_LOCK =
  "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"

test('kill -9 during a publish leaves the live post whole and the draft kept', async ({
  site,
  admin,
}) => {
  const { id, slug } = await createPost(admin, 'The first edition')
  const revision = {
    title: 'The second edition',
    slug: 'second-edition',
    body: richText('Revised.'),
  }
  await admin.update(`posts/${id}?draft=true`, { ...revision, _status: 'draft' })
  const publish = () => admin.update(`posts/${id}`, { ...revision, _status: 'published' })
  const sideEffects = () =>
    query(
      site.databaseUrl,
      `SELECT (SELECT count(*) FROM redirects) AS redirects, (SELECT version FROM content_version),
        (SELECT title FROM search_entries WHERE collection = 'posts' AND document_id = $1)`,
      [id],
    )
  const before = await sideEffects()

  // A publish ends by raising the content version. Holding that row stops it with all else written.
  await withClient(site.databaseUrl, async (blocker) => {
    await blocker.query('BEGIN; SELECT FROM content_version FOR UPDATE')
    const interrupted = expect(publish()).rejects.toThrow('fetch failed')
    await expect.poll(() => query(site.databaseUrl, WAITING_FOR_LOCK)).toHaveLength(1)
    await site.server.stop('SIGKILL')
    await interrupted
  })
  await site.restart()

  expect(await sideEffects()).toEqual(before)
  expect((await visit(`${site.url}/blog/${slug}`)).html).toContain('The first edition')
  expect((await visit(`${site.url}/blog/second-edition`)).status).toBe(404)
  expect(await admin.get(`posts/${id}?draft=true`)).toMatchObject({ title: revision.title })

  await publish()
  await expect
    .poll(async () => (await visit(`${site.url}/blog/${slug}`)).html)
    .toContain('Revised.')
})

test('schedules are kept across a restart, with nobody in the admin', async ({ site, admin }) => {
  const coming = await createPost(admin, 'Coming', { _status: 'draft' })
  const going = await createPost(admin, 'Going')
  // A half-written draft must not keep the live post up.
  await admin.update(`posts/${going.id}?draft=true`, { title: '' })
  await site.server.stop('SIGKILL')
  const due = new Date(Date.now() + 6000)
  await schedule(site, 'publish', coming.id, due)
  await schedule(site, 'unpublish', going.id, due)
  await site.restart()
  await expect.poll(async () => (await visit(`${site.url}/blog/coming`)).status).toBe(200)
  expect(Date.now()).toBeGreaterThanOrEqual(due.getTime())
  await expect.poll(async () => (await visit(`${site.url}/blog/going`)).status).toBe(404)
})

test('error pages keep the brand through a start with no database', async ({
  site,
  admin,
  page,
}) => {
  await admin.json('POST', 'globals/settings', { ...ember, logo: (await uploadLogo(admin)).id })
  await expect.poll(async () => (await visit(site.url)).html).toContain(ember.accentColor)

  const database = new URL(site.databaseUrl).pathname.slice(1)
  await site.server.stop('SIGKILL')
  await query(serverUrl(), `ALTER DATABASE ${database} ALLOW_CONNECTIONS false`)
  try {
    await site.restart()
    expect((await page.goto('/about'))?.status()).toBe(500)
    const logo = page.getByRole('banner').getByRole('img', { name: ember.name })
    expect(await shows(await logo.screenshot(), VIOLET)).toBe(true)
    await expect(page.getByText('Error code')).toHaveCSS('color', `rgb(${ORANGE.join(', ')})`)
    expect(await shows(await bytesOf(fetch(`${site.url}/favicon.svg`)), ORANGE)).toBe(true)
  } finally {
    await query(serverUrl(), `ALTER DATABASE ${database} ALLOW_CONNECTIONS true`)
    await site.server.stop('SIGKILL')
  }
})
