import path from 'node:path'
import {
  type Article,
  type Entry,
  type Text,
  type Warn,
  type Warning,
  warnInto,
} from '@/lib/import/articles/article'
import { fitArticle } from '@/lib/import/articles/fit'
import { stemOf } from '@/lib/import/articles/links'
import { checkLength, readHtml, readMarkdown } from '@/lib/import/articles/parse'
import { SourceText } from '@/lib/import/articles/source-text'
import type { ImportFile } from '@/lib/import/file'
import { readText } from '@/lib/import/read/text'
import { ImportRefusal } from '@/lib/import/refusal'
import { addUnreadFile, addWarnings, type Report } from '@/lib/import/report'
import { type PageFile, readArticle, writtenDate } from './article'
import { Settings } from './fields'
import { splitFrontMatter } from './front-matter'
import { blogFolder } from './generator'
import { looseSite } from './loose'
import { pathInSite, type Site } from './site'
import { expand } from './templates/dialect'

const openingHeading = /^\s*# +(.+)\n?/

/** As in the first release: a doc's fields, or a folder named docs. */
function looksLikeDoc({ fileName, front }: PageFile): boolean {
  return (
    Boolean(front.text('path')?.startsWith('/docs')) ||
    /(^|\/)docs\/([^/]+|(tools|api\/v2)(\/.*)?)$/.test(stemOf(fileName)) ||
    front.value('group', 'order', 'sidebarposition') !== undefined
  )
}

/** Null for a page of the old site, such as its About page, which is built from blocks here. */
function collectionOf(page: PageFile, isLoose: boolean): Article['collection'] | null {
  const { site, fileName, front } = page
  const stated = /^(doc|post|page)s?$/i
    .exec(front.text('collection', 'type') ?? '')?.[1]
    ?.toLowerCase()
  if (stated === 'doc' || stated === 'post') return `${stated}s`
  const inside = fileName.slice(site.root.length)
  const folder = site.folderOf(inside)
  if (folder === 'docs') return 'docs'
  if (folder === 'posts' || folder === 'drafts') return 'posts'
  const isList = /(^|\/)_index\.\w+$/.test(inside)
  if (isLoose) return looksLikeDoc(page) ? 'docs' : isList ? null : 'posts'
  if (folder === 'pages' || isList || stated === 'page') return null
  if (blogFolder.test(inside)) return 'posts'
  if (/(^|\/)docs\//.test(inside)) return 'docs'
  const { given, inName } = writtenDate(page)
  // Hugo dates every new page, so a date alone makes a post only of what may be the blog's section.
  const isInSection =
    !site.hasBlogFolder &&
    stemOf(inside).split('/').length > (/^content\/[a-z]{2}\//.test(inside) ? 3 : 2)
  return inName ||
    (given && (isInSection || front.value('tags', 'categories', 'author', 'authors')))
    ? 'posts'
    : null
}

function withoutHeading(body: string, title: string): string {
  const [line = '', heading] = openingHeading.exec(body) ?? []
  // The page shows the title itself. The lines keep their numbers.
  return heading?.trim() === title ? line.replace(/[^\n]/g, '') + body.slice(line.length) : body
}

async function readPageText(
  file: ImportFile,
  site: Site,
  title: string,
  warn: Warn,
): Promise<Text> {
  const { data, body, bodyLine } = splitFrontMatter(await readText(file), () => undefined)
  const front = new Settings(data)
  // Jekyll's way to say that a text has no template tags. An export says it too.
  const isLiteral = front.flag('renderwithliquid') === false
  const source = new SourceText(isLiteral ? body : withoutHeading(body, title), bodyLine, warn)
  const isGuess = site.folderOf(pathInSite(site, file)) === null
  if (!isLiteral) expand({ source, front, fileName: file.name, isGuess }, site.dialect)
  if (/\.html?$/i.test(file.name)) return readHtml(source)
  return { ...readMarkdown(source), ...(isLiteral && { markdown: source.text }) }
}

/** Gathers the texts with front matter that one run is given. */
export class PageReader {
  readonly #entries: Entry[] = []
  /** The files that have each setting which nothing here has a place for. */
  readonly #unread = new Map<string, string[]>()
  readonly #report: Report
  readonly #oldSite: URL | undefined
  #lacksSettings = false

  constructor(report: Report, oldSite?: URL) {
    this.#report = report
    this.#oldSite = oldSite
  }

  add(file: ImportFile, text: string, knownSite?: Site): void {
    const site = knownSite ?? looseSite(file.name)
    const skip = (reason: string): void =>
      addUnreadFile(this.#report, { where: file.name, outcome: 'skipped', reason })
    const warnings: Warning[] = []
    const warn = warnInto(warnings)
    const { data, body } = splitFrontMatter(text, warn)
    const front = new Settings(data)
    const page = {
      fileName: file.name,
      site,
      front,
      heading: openingHeading.exec(body)?.[1]?.trim(),
      warn,
    }
    const collection = collectionOf(page, !knownSite)
    if (!collection)
      return skip(
        'It is a page, not a post. To import it as one, add "type: post" to its front matter.',
      )
    if (/\.(adoc|asciidoc|rst|org|textile|ipynb|mdoc)$/i.test(file.name))
      throw new ImportRefusal('Only Markdown and HTML are read. Convert it first.')
    if (!data && !site.takesBareText) return skip('It has no YAML or TOML front matter.')
    checkLength(body, collection)

    const read = readArticle(page, collection)
    // A copy, as a part of a string keeps the whole file in memory.
    const [article, title] = structuredClone([fitArticle(read, warn), read.title] as const)
    this.#lacksSettings ||=
      !knownSite &&
      front.flag('renderwithliquid') !== false &&
      /(^|\/)(_posts\/|content\/|\d{4}-\d\d-\d\d-)/.test(file.name)
    for (const name of front.unread().filter((key) => !/^(layout|render_with_liquid)$/.test(key))) {
      const files = this.#unread.get(name) ?? []
      this.#unread.set(name, files)
      files.push(file.name)
    }
    const toRoot = path.posix.relative(path.posix.dirname(`/${pathInSite(site, file)}`), '/')
    const roots = [toRoot, ...(knownSite ? [] : ['/'])]
    this.#entries.push({
      format: 'markdown',
      where: file.name,
      article,
      warnings,
      file,
      siteUrl: this.#oldSite ?? site.url,
      fileRoots: roots.flatMap((root) =>
        site.staticFolders.map((folder) => path.posix.join(root, folder)),
      ),
      readText: (warnOfText) => readPageText(file, site, title, warnOfText),
    })
  }

  /** Says once what holds for many files. */
  finish(): Entry[] {
    for (const [name, [first = '', ...others]] of this.#unread) {
      const where = others.length > 0 ? `${first} and ${others.length} more` : first
      addWarnings(this.#report, where, [{ reason: `The front matter "${name}" is not used.` }])
    }
    if (this.#lacksSettings) {
      const reason =
        'They came without their site’s settings, so their old addresses may be missing or guessed. To keep them, import the site’s whole folder.'
      addWarnings(this.#report, 'Some posts', [{ reason }])
    }
    return this.#entries
  }
}
