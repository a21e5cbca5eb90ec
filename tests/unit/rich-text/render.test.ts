import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { markdownToLexical } from '@/lib/rich-text/from-markdown'
import { renderMarkdown, renderRichText } from '@/lib/rich-text/render'

const renderers = {
  Markdown: renderMarkdown,
  'rich text': async (source: string) => renderRichText(await markdownToLexical(source)),
}

describe.each(Object.entries(renderers))('%s', (_name, render) => {
  it.each([
    ['**a** *b* `c`', /<strong>a<\/strong> <em>b<\/em> <code>c<\/code>/],
    ['- a\n  - b\n- c', /<li>a\s*<ul>\s*<li>b<\/li>\s*<\/ul>\s*<\/li>\s*<li>c<\/li>/],
    ['3. a\n4. b', /<ol start="3">/],
    ['| h |\n| - |\n| d |', /class="table-scroll".*<th.*h.*<td.*d/s],
    ['```js\nconst a = "<b>"\n```', /data-language="javascript".*t-keyword">const.*&#x3C;b>/s],
    ['```constructor\nx\n```', /data-language="text"/],
    ['> [!TIP]\n> Try it.', /<div class="callout callout-tip">\s*<p>Try it.<\/p>/],
    ['[a][1]\n\n[1]: /pricing', /<a href="\/pricing">a<\/a>/],
    ['# Title', /<h2 id="title">/],
  ])('renders %j', async (source, html) => {
    expect((await render(source)).html).toMatch(html)
  })

  it('gives each heading an id of its own, and counts reading time', async () => {
    const { headings, readingMinutes } = await render(
      `## Same\n\n### Same\n\n${'word '.repeat(660)}`,
    )
    expect(headings).toEqual([
      { id: 'same', text: 'Same', depth: 2 },
      { id: 'same-1', text: 'Same', depth: 3 },
    ])
    expect(readingMinutes).toBe(3)
  })

  it('never lets markup or a script address through', async () => {
    const pieces = [
      '<script>',
      '<img src=x onerror=a>',
      '[a](javascript:a)',
      '[a](JaVa&#x53;cript:a)',
      '![a"onload="a](data:text/html,a)',
      '```"><script>\n',
      '`',
      '\n\n',
      '> [!NOTE]\n',
      '| a |\n|-|\n',
      '- ',
      '"',
      '*',
    ]
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 10 }), async (parts) => {
        const { html } = await render(parts.join(''))
        expect(html).not.toMatch(/<script|<[^>]*\son\w+="|(href|src)="(javascript|data):/i)
      }),
      { seed: 1, numRuns: 150 },
    )
  })
})

it('links footnotes both ways', async () => {
  const { html } = await renderMarkdown('A claim.[^source]\n\n[^source]: Its source.')
  const targets = [...html.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id)
  expect(targets).toHaveLength(2)
  for (const id of targets) expect(html).toContain(` id="${id}"`)
})
