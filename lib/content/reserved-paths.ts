import type { RoutedCollection } from './options'
import { slugPrefixes } from './urls'

const sectionsOfTheApp = ['admin', 'api', 'blog', 'docs', 'preview', 'vulnerabilities-exploits']
const sectionsOfCollections = ['jobs', 'webinars', 'case-studies']

const reservedSlugs: Partial<Record<RoutedCollection, string[]>> = {
  posts: ['articles', 'authors', 'categories', 'search', 'tags'],
  webinars: ['watch'],
}

/** Why no document of the collection can have this path, or null when one can. */
export function pathProblem(collection: RoutedCollection, path: string): string | null {
  if (!/^\/$|^(\/[a-z0-9]+([-_][a-z0-9]+)*)+$/.test(path)) {
    return 'Start with a slash, and use lower-case letters, digits and hyphens, as in /features/api.'
  }
  const segments = path.split('/').slice(1)
  const [section = ''] = segments
  if (collection === 'docs') {
    return /^\/docs\/(tools|api\/v2)(\/|$)/.test(path)
      ? null
      : 'Start the path with /docs/tools or /docs/api/v2.'
  }
  if (sectionsOfTheApp.includes(section)) return `Paths under /${section} are reserved by the site.`
  if (sectionsOfCollections.includes(section) && segments.length > 1) {
    return `Paths under /${section} belong to the ${section} collection.`
  }
  if (segments.slice(-2).includes('scans'))
    return 'Paths that end in /scans are reserved for scan results.'
  return null
}

export function slugProblem(collection: RoutedCollection, slug: string): string | null {
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug))
    return 'Use lower-case letters, digits and single hyphens.'
  return reservedSlugs[collection]?.includes(slug)
    ? `${slugPrefixes[collection]}/${slug} is reserved by the site.`
    : null
}
