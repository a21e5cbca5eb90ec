import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { filesAt } from '@/lib/import/disk-files'
import { readArticle } from '@/lib/import/markdown/article'
import { linkToUploads, type LocalImage } from '@/lib/import/markdown/images'

const file = (frontMatter: string, body = 'Text.') => `---\n${frontMatter}\n---\n${body}`

test('reads the front matter of other generators', () => {
  const source = file(
    'Title:\u00a0Plans\ndescription: In short\ndate: 14 March 2025\nauthor: Ada\ntags: web, tls\npublished: no',
    '# Plans\n\nText.',
  )
  expect(
    readArticle('_posts/2025-03-14-Café Pläne.md', source.replaceAll('\n', '\r\n')),
  ).toMatchObject({
    collection: 'posts',
    address: 'cafe-plane',
    title: 'Plans',
    excerpt: 'In short',
    date: '2025-03-14T00:00:00.000Z',
    authors: ['Ada'],
    tags: ['web', 'tls'],
    draft: true,
    body: 'Text.',
  })
})

test.each([
  ['blog/trip/index.md', '', 'posts', 'trip'],
  ['site/docs/api/v2/Rate Limits.md', '', 'docs', '/docs/api/v2/rate-limits'],
  ['docs/tools/index.md', '', 'docs', '/docs/tools'],
  ['a.md', 'path: /docs/tools/b', 'docs', '/docs/tools/b'],
  ['a.md', 'group: Guides', 'docs', '/docs/tools/a'],
  ['docs/a.md', 'type: post\nslug: b', 'posts', 'b'],
])('%s with "%s" goes to %s as %s', (name, fields, collection, address) => {
  expect(readArticle(name, file(`title: T\n${fields}`))).toMatchObject({ collection, address })
})

test.each([
  [file('slug: a'), '"title" is missing'],
  [file(`title: ${'x'.repeat(161)}`), 'longer than 160'],
  [file('title: a: b'), 'not valid YAML'],
  ['---\ntitle: Cut sh', 'closing --- is missing'],
  [file('title: T', ''), 'no text'],
  [file('title: T\nslug: search'), 'reserved'],
  [file('title: T\ndate: 03/04/2025'), 'day or month first'],
])('refuses with the cause: %#', (source, reason) => {
  expect(() => readArticle('a.md', source)).toThrow(reason)
})

test('only real images of a doc are pointed at their uploads', () => {
  const upload = { url: 'a.png', alt: 'a', filename: 'a-1.png' } as LocalImage
  const code = '```md\n![x](a.png)\n```\n\n[ref]: a.png'
  expect(linkToUploads(`![One](a.png) ![][ref]\n\n${code}`, [upload])).toBe(
    `![One](/api/media/file/a-1.png) ![a](/api/media/file/a-1.png)\n\n${code}`,
  )
})

test('a document reaches no file outside the imported folder', async () => {
  const root = await mkdtemp(path.join(tmpdir(), 'import-'))
  onTestFinished(() => rm(root, { recursive: true }))
  await mkdir(`${root}/blog/posts`, { recursive: true })
  for (const name of ['blog/posts/a.md', 'blog/near.png', 'private.png'])
    await writeFile(`${root}/${name}`, 'x')
  await symlink(`${root}/private.png`, `${root}/blog/posts/link.png`)

  const [post] = await filesAt('blog', root)
  expect(await post!.neighbour('../near.png')).toMatchObject({ name: 'near.png' })
  for (const link of ['../../private.png', `${root}/private.png`, 'link.png']) {
    expect(await post!.neighbour(link)).toBeNull()
  }
})
