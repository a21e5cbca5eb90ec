import path from 'node:path'
import type { Article, Seo, Warn } from '@/lib/import/articles/article'
import { isAhead } from '@/lib/import/articles/fit'
import { stemOf } from '@/lib/import/articles/links'
import { parseDate } from '@/lib/import/read/dates'
import { asRefusal } from '@/lib/import/refusal'
import { asNumber } from '@/lib/scan-contract/loose'
import { sentenceCase, slugify } from '@/lib/text'
import type { Settings } from './fields'
import type { SourcePage } from './generator'
import { readAuthors, readTopics } from './names'
import type { Site } from './site'

export interface PageFile {
  fileName: string
  site: Site
  front: Settings
  /** The text's own first heading, if it opens with one. */
  heading?: string
  warn: Warn
}

const datePrefix = /^\d{4}-\d\d?-\d\d?[-_](?=.)/
const offset = /(?<=:\d\d(?:\.\d+)?)\s*(?:z|[+-]\d\d:?(?:\d\d)?)$/i

export function writtenDate({ fileName, site, front }: PageFile): {
  given?: string
  inName?: string
} {
  const places = [
    stemOf(fileName.slice(site.root.length)),
    ...front.texts('path', 'permalink', 'url'),
  ]
  const found = places
    .map((place) => /(?:^|\/)(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[-_/]|$)/.exec(place))
    .find(Boolean)
  const given = front.text('publishdate', 'date', 'publishedat', 'pubdate', 'pubdatetime')
  return { given, inName: found?.slice(1).join('-') }
}

function datesOf(page: PageFile): Pick<SourcePage, 'day' | 'moment'> & { date?: string } {
  const { given, inName } = writtenDate(page)
  const read = (text: string): ReturnType<typeof datesOf> => {
    const date = parseDate(text)
    return {
      date,
      day: new Date(parseDate(text.replace(offset, ''))),
      moment: offset.test(text) ? new Date(date) : undefined,
    }
  }
  try {
    if (given) return read(given)
  } catch (error) {
    if (!inName) throw error
    page.warn(`${asRefusal(error).message} The date in its name is used.`)
  }
  return inName ? read(inName) : {}
}

function seoOf(front: Settings): Seo | undefined {
  const seo = front.table('seo')
  const fields = {
    title: seo.text('title') ?? front.text('seotitle', 'metatitle'),
    description: seo.text('description') ?? front.text('seodescription', 'metadescription'),
    image: seo.image('image'),
    canonical: seo.text('canonical'),
    noindex: seo.flag('noindex') ?? front.flag('noindex'),
  }
  return Object.values(fields).some(Boolean) ? fields : undefined
}

function isDraft({ front, site, fileName, warn }: PageFile, date: string | undefined): boolean {
  const status = front.text('status')
  const isHidden = ['unlisted', 'hidden', 'private'].some((name) => front.flag(name, warn, true))
  const expiry = Date.parse(front.text('expirydate') ?? '')
  if (isHidden || expiry < Date.now())
    warn(`It ${isHidden ? 'was not listed' : 'has expired'}, so it stays a draft.`)
  return [
    isHidden || expiry < Date.now(),
    front.flag('draft', warn, true),
    front.flag('published', warn) === false,
    site.folderOf(fileName.slice(site.root.length)) === 'drafts',
    status === undefined ? isAhead(date, warn) : !/^publish(ed)?$/i.test(status),
  ].some(Boolean)
}

function docPath({ fileName, site, front }: PageFile, slug: string): string {
  const given = front.text('path')
  if (given?.startsWith('/docs')) return given
  const [, own] = /(?:^|\/)(docs\/(?:tools|api\/v2)(?:\/.*)?)$/.exec(stemOf(fileName)) ?? []
  if (own) return `/${own.split('/').map(slugify).join('/')}`
  const [, folders = ''] =
    /(?:^|\/)_?docs\/(.+)\/[^/]+$/.exec(stemOf(fileName.slice(site.root.length))) ?? []
  return ['/docs/tools', ...folders.split('/').map(slugify), slug].filter(Boolean).join('/')
}

function oldAddressesOf(
  { site, front, warn }: PageFile,
  source: SourcePage,
  isPublished: boolean,
): string[] {
  const base = site.url?.pathname ?? site.basePath ?? ''
  const own = isPublished ? site.addressesOf(source) : []
  const isKnownSite = site.folderOf(`${source.stem}.md`) !== null
  if (isPublished && isKnownSite && own.length === 0)
    warn('Its old address cannot be worked out from the permalink setting.')
  const all = [...own, ...front.texts('aliases', 'alias', 'redirectfrom')].map((address) =>
    /^https?:/.test(address) ? address : `/${base}/${address}`.replace(/\/{2,}/g, '/'),
  )
  return [...new Set(all)]
}

/** A post or a doc, as its front matter and its file's name describe it. */
export function readArticle(page: PageFile, collection: Article['collection']): Article {
  const { fileName, site, front, heading, warn } = page
  const stem = stemOf(fileName.slice(site.root.length)) || stemOf(fileName)
  const name = path.posix.basename(stem).replace(datePrefix, '')
  const stated = front.text('title') ?? heading
  if (!stated) warn('It has no title, so its file’s name is used.')
  const title = stated ?? sentenceCase(name)
  const { date, day, moment } = datesOf(page)
  const draft = isDraft(page, date)
  if (!date && !draft && collection === 'posts')
    warn('It has no date, so it gets the time of its first import.')
  const topics = (plural: string, singular: string): Article['tags'] => [
    ...readTopics(front.value(plural), Boolean(site.splitsAtSpaces)),
    ...readTopics(front.value(singular), false),
  ]
  const categories = topics('categories', 'category')
  const source = {
    stem,
    name,
    title,
    front,
    day,
    moment,
    categories: categories.map((category) => category.name),
  }
  const slug = slugify(front.text('slug') ?? name) || slugify(title)
  const shared = {
    collection,
    title,
    draft,
    excerpt:
      front.value('excerpt') === false
        ? null
        : front.text('excerpt', 'summary', 'description', 'subtitle'),
    sample: front.flag('sample', warn),
    seo: seoOf(front),
    oldAddresses: oldAddressesOf(page, source, !draft || date !== undefined),
  }
  if (collection === 'docs') {
    const order = asNumber(front.value('order', 'sidebarposition', 'weight')) ?? undefined
    return {
      ...shared,
      address: docPath(page, slug),
      group: front.text('group'),
      order,
      authors: [],
      categories: [],
      tags: [],
    }
  }
  const cover = front.image(
    'cover',
    'image',
    'featureimage',
    'featuredimage',
    'heroimage',
    'coverimage',
    'banner',
    'header',
    'thumbnail',
    'images',
    'ogimage',
  )
  return {
    ...shared,
    address: slug,
    date,
    featured: front.flag('featured', warn),
    authors: readAuthors(front.value('authors', 'author'), site.authors ?? {}, warn),
    categories,
    tags: topics('tags', 'tag'),
    cover: cover && { ...cover, alt: front.text('coveralt', 'imagealt') ?? cover.alt },
  }
}
