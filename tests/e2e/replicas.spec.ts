import { expect, test } from '@/tests/support/fixtures'
import { createPost, visit } from '@/tests/support/publishing'
import { type TestSite, startSite } from '@/tests/support/site'

function startReplica({ databaseUrl, dataDir, scanApiUrl }: TestSite) {
  return startSite({
    env: { DATABASE_URL: databaseUrl, DATA_DIR: dataDir, SCAN_API_URL: scanApiUrl },
  })
}

test('a publish through one process shows on both', async ({ site, admin }) => {
  const replica = await startReplica(site)
  const onBoth = (path: string) => Promise.all([site, replica].map(({ url }) => visit(url + path)))
  const statuses = async () => (await onBoth('/blog/seen-everywhere')).map(({ status }) => status)
  const listed = async () =>
    (await onBoth('/blog')).map(({ html }) => html.includes('Seen everywhere'))
  try {
    expect(await statuses()).toEqual([404, 404])
    expect(await listed()).toEqual([false, false])

    const post = await createPost(admin, 'Seen everywhere')
    await expect.poll(statuses).toEqual([200, 200])
    await expect.poll(listed).toEqual([true, true])

    await (await replica.admin()).update(`posts/${post.id}`, { _status: 'draft' })
    await expect.poll(statuses).toEqual([404, 404])
    await expect.poll(listed).toEqual([false, false])
  } finally {
    await replica.stop()
  }
})
