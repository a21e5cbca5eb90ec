import { expect, test } from '@/tests/support/fixtures'
import { createPost, richText, uploadPicture, visit } from '@/tests/support/publishing'
import type { Rest } from '@/tests/support/rest'
import type { TestSite } from '@/tests/support/site'

test.use({ siteScope: 'file' })

const published = { _status: 'published' }
const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000)

async function expectStatus(site: TestSite, path: string, status: number) {
  await expect.poll(async () => (await visit(site.url + path)).status, path).toBe(status)
}

async function expectShownOn(site: TestSite, text: string, paths: string[], shownOn: string[]) {
  await expect(async () => {
    const pages = await Promise.all(paths.map((path) => visit(site.url + path)))
    expect(pages.map(({ status }) => status)).toEqual(paths.map(() => 200))
    expect(
      paths.filter((_, index) => pages[index]!.html.includes(text)),
      text,
    ).toEqual(shownOn)
  }).toPass({ timeout: 30_000 })
}

async function createTopics(admin: Rest, name: string, _status: string) {
  const ids = async (collection: string) => [
    (await admin.create(collection, { title: name, name, _status })).id,
  ]
  return {
    tags: await ids('tags'),
    categories: await ids('categories'),
    authors: await ids('authors'),
  }
}

test('every page that shows a post follows its renaming, unpublishing and deletion', async ({
  site,
  admin,
}) => {
  const topics = await createTopics(admin, 'Marsupials', 'published')
  await createPost(admin, 'Neighbour', topics)
  const { id } = await createPost(admin, 'Quokka one', topics)
  const post = `posts/${id}`
  const places = [
    '/',
    '/blog',
    '/blog/articles',
    '/blog/tags/marsupials',
    '/blog/categories/marsupials',
    '/blog/authors/marsupials',
    '/blog/neighbour',
    '/api/search?q=quokka',
    '/blog/rss.xml',
    '/blog-sitemap.xml',
  ]
  await expectShownOn(site, '/blog/quokka-one', places, places)

  await admin.update(`${post}?draft=true`, { title: 'Quokka two', slug: 'quokka-two' })
  await admin.update(post, published)
  await expectShownOn(site, '/blog/quokka-two', places, places)
  await expectShownOn(site, 'Quokka one<', places, [])

  for (const removal of [{ _status: 'draft' }, { deletedAt: new Date() }, null]) {
    await (removal ? admin.update(post, removal) : admin.delete(post))
    await expectShownOn(site, '/blog/quokka-', places, [])
    await expectStatus(site, '/blog/quokka-two', 404)
    await expectStatus(site, '/blog/quokka-one', 404)
    if (!removal) break
    await admin.update(`${post}?trash=true`, { ...published, deletedAt: null })
    await expectShownOn(site, '/blog/quokka-two', places, places)
  }
})

test('an address that was a 404 works once published, and old ones redirect in one hop', async ({
  site,
  admin,
}) => {
  await expectStatus(site, '/blog/hop-1', 404)
  const { id } = await createPost(admin, 'Hop 1')
  await expectStatus(site, '/blog/hop-1', 200)

  const body = richText('')
  const fields = { linkType: 'internal', doc: { relationTo: 'posts', value: id } }
  body.root.children[0].children = [
    { type: 'link', version: 3, fields, children: richText('See').root.children[0].children },
  ]
  await createPost(admin, 'Pointer', { body })

  for (const slug of ['hop-2', 'hop-3', 'hop-1', 'hop-4'])
    await admin.update(`posts/${id}`, { slug, ...published })
  await expectShownOn(site, 'href="/blog/hop-4"', ['/blog/pointer'], ['/blog/pointer'])
  for (const slug of ['hop-1', 'hop-2', 'hop-3']) {
    const { status, headers } = await fetch(`${site.url}/blog/${slug}`, { redirect: 'manual' })
    expect([status, headers.get('location')]).toEqual([308, '/blog/hop-4'])
  }
})

test('drafts and trash that a live post relates to show nowhere', async ({
  site,
  admin,
  visitor,
}) => {
  const topics = await createTopics(admin, 'Zzsecret', 'draft')
  const binned = await admin.create('tags', { title: 'Zzsecret binned', ...published })
  const { id } = await createPost(admin, 'Open book', {
    ...topics,
    tags: [...topics.tags, binned.id],
  })
  await admin.update(`tags/${binned.id}`, { deletedAt: new Date() })
  await admin.update(`posts/${id}?draft=true`, { title: 'Zzsecret sequel' })

  const places = [
    '/blog/open-book',
    '/blog',
    '/blog-sitemap.xml',
    '/blog/rss.xml',
    '/api/search?q=zzsec',
    `/api/posts/${id}?depth=3&draft=true&trash=true`,
    ...['posts', 'tags', 'categories', 'authors'].map(
      (name) => `/api/${name}?draft=true&trash=true&limit=100`,
    ),
  ]
  await expectShownOn(site, 'Zzsecret', places, [])
  await expectShownOn(site, 'zzsecret', places, [])
  expect((await visitor.send('GET', 'posts/versions')).status).toBe(403)
})

test('the slug follows the title under autosave, until first published', async ({ admin }) => {
  const { id } = await admin.create('posts?draft=true', {})
  let slug = null
  for (const title of ['Caf', 'Café Pl', 'Café Pläne']) {
    ;({ slug } = await admin.update(`posts/${id}?draft=true&autosave=true`, { title, slug }))
  }
  expect(slug).toBe('cafe-plane')
  await admin.update(`posts/${id}`, { body: richText('Text'), ...published })
  expect((await admin.update(`posts/${id}`, { title: 'Other', ...published })).slug).toBe(slug)
})

test('a reserved or taken address is refused with the reason', async ({ admin }) => {
  const blocks = [{ blockType: 'markdown', markdown: 'Text' }]
  for (const [path, reason] of [
    ['/admin/help', 'reserved by the site'],
    ['/jobs/tester', 'belong to the jobs collection'],
    ['/pricing', 'is taken by'],
    ['/website-vulnerability-scanning/website-scanner', 'of tools'],
    ['No slash', 'Start with a slash'],
  ]) {
    const page = { title: 'Page', description: 'Text', path, blocks, ...published }
    await expect(admin.create('pages', page)).rejects.toThrow(reason)
  }
  await expect(createPost(admin, 'Post', { slug: 'tags' })).rejects.toThrow(
    '/blog/tags is reserved',
  )
})

test('an SVG is stored and served as a PNG, under any name', async ({ admin }) => {
  const content =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>'
  for (const [name, type] of [
    ['a.svg', 'image/svg+xml'],
    ['a.png', 'image/png'],
  ] as const) {
    const { filename } = await admin.upload({ name, type, content }, { alt: 'Text' })
    const served = await admin.send('GET', `media/file/${filename}`)
    expect(served.headers.get('content-type')).toBe('image/png')
    expect(await served.text()).not.toContain('<script')
  }
})

test('restoring a draft version leaves the live post as it is', async ({ admin, visitor }) => {
  const { id } = await createPost(admin, 'Early draft', { _status: 'draft' })
  await admin.update(`posts/${id}`, { title: 'Final', ...published })
  const { docs } = await admin.get(`posts/versions?where[parent][equals]=${id}&sort=id`)
  await admin.json('POST', `posts/versions/${docs[0].id}?draft=false`)
  expect((await admin.get(`posts/${id}?draft=true`)).title).toBe('Early draft')
  expect((await visitor.get(`posts/${id}`)).title).toBe('Final')
})

test('a banner starts and ends on cached pages, and only on its own', async ({
  site,
  admin,
  visitor,
}) => {
  const [startsAt, endsAt] = [inSeconds(4), inSeconds(9)]
  const { id } = await admin.create('banners', {
    content: 'Flash sale',
    link: { label: 'Buy', url: '/pricing' },
    campaign: { campaign: 'flash' },
    paths: ['/blog*'],
    startsAt,
    endsAt,
    ...published,
  })
  const { status } = await visitor.send('GET', `banners/${id}`)
  if (new Date() < startsAt) expect(status).toBe(404)
  const places = ['/blog', '/contact']
  await expectShownOn(site, '/pricing?utm_campaign=flash', places, ['/blog'])
  expect(Date.now()).toBeGreaterThanOrEqual(startsAt.getTime())
  await expectShownOn(site, 'Flash sale', places, [])
  expect(Date.now()).toBeGreaterThanOrEqual(endsAt.getTime())
})

test('the home page can move to another path, and back', async ({ site, admin }) => {
  const [{ id }] = (await admin.get('pages?where[path][equals]=/&depth=0')).docs
  await admin.update(`pages/${id}`, { path: '/welcome', ...published })
  await expectStatus(site, '/welcome', 200)
  await expectStatus(site, '/', 404)
  await admin.update(`pages/${id}`, { path: '/', ...published })
  await expectStatus(site, '/', 200)
})

test('a change counts in full, however few fields its answer selects', async ({ site, admin }) => {
  const { id } = await createPost(admin, 'Wombat one')
  const places = ['/blog/wombat-one', '/api/search?q=wombat']
  await expectShownOn(site, 'Wombat one', places, places)
  await admin.update(`posts/${id}?select[slug]=true`, { title: 'Wombat two', ...published })
  await expectShownOn(site, 'Wombat two', places, places)

  const banner = { content: 'Wombat week', paths: ['/contact'], startsAt: inSeconds(3) }
  await admin.create('banners?select[content]=true', { ...banner, ...published })
  await expectShownOn(site, 'Wombat week', ['/contact'], ['/contact'])
})

test('a hand-picked list shows its first picks, in their order', async ({ site, admin }) => {
  const { docs } = await admin.get('tools?limit=4&depth=0')
  const tools: { id: number; path: string }[] = docs
  for (const [index, picks] of [tools, [...tools].reverse()].entries()) {
    const path = `/picks-${index}`
    const list = {
      collection: 'tools',
      variant: 'rows',
      limit: 2,
      tools: picks.map(({ id }) => id),
    }
    const blocks = [{ blockType: 'list', ...list }]
    await admin.create('pages', { title: 'Picks', description: 'Text', path, blocks, ...published })
    await expectStatus(site, path, 200)
    const [main] = /<main[^]*<\/main>/.exec((await visit(site.url + path)).html)!
    const links = new Set([...main.matchAll(/href="([^"]+)"/g)].map(([, href]) => href))
    const paths = picks.map((tool) => tool.path)
    expect([...links].filter((href) => paths.includes(href!))).toEqual(paths.slice(0, 2))
  }
})

test('browsers may keep an upload and its sizes, but not a missing one', async ({
  admin,
  visitor,
}) => {
  const { filename, sizes } = await uploadPicture(admin, 'kept.png')
  const cacheControl = async (name: string) =>
    (await visitor.send('GET', `media/file/${name}`)).headers.get('cache-control') ?? ''
  for (const name of [filename, sizes.small.filename]) {
    expect(await cacheControl(name)).toBe('public, max-age=3600')
  }
  expect(await cacheControl('missing.png')).not.toContain('3600')
})

test('the process that takes a change shows it on the very next request', async ({
  site,
  admin,
}) => {
  for (const slug of ['at-once-1', 'at-once-2', 'at-once-3']) {
    const statusNow = async () => (await visit(`${site.url}/blog/${slug}`)).status
    expect(await statusNow()).toBe(404)
    const { id } = await createPost(admin, slug)
    expect(await statusNow()).toBe(200)
    await admin.update(`posts/${id}`, { _status: 'draft' })
    expect(await statusNow()).toBe(404)
  }
})

test('a job and an FAQ have structured data, unless they are samples', async ({ site, admin }) => {
  const htmlOf = async (path: string) => (await visit(site.url + path)).html
  const [job] = (await admin.get('jobs?limit=1&depth=0')).docs
  expect(await htmlOf(`/jobs/${job.slug}`)).not.toContain('JobPosting')
  await admin.update(`jobs/${job.id}`, { sample: false })
  expect(await htmlOf(`/jobs/${job.slug}`)).toContain(`"@type":"JobPosting","title":"${job.title}"`)
  expect(await htmlOf('/faq')).toContain('"@type":"FAQPage"')
})
