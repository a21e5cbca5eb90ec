/** Closed sets that the CMS offers as choices and the views switch on. */

export const layoutNames = [
  'default',
  'hero',
  'blank',
  'blog',
  'documentation',
  'events',
  'scans',
  'services',
  'tools',
  'tools-documentation',
  'none',
] as const
export type LayoutName = (typeof layoutNames)[number]

export const backgrounds = ['light', 'dark', 'light-blue', 'radial-gray'] as const
export type Background = (typeof backgrounds)[number]

export const severities = ['critical', 'high', 'medium', 'low', 'info'] as const
export type Severity = (typeof severities)[number]

export const toolCategories = {
  website: 'Website scanning',
  network: 'Network scanning',
  cms: 'CMS scanning',
  recon: 'Information gathering',
  exploit: 'Exploit helpers',
  utility: 'Utilities',
} as const
export type ToolCategory = keyof typeof toolCategories

/** Collections whose documents have a page of their own. */
export const routedCollections = [
  'pages',
  'posts',
  'authors',
  'tags',
  'categories',
  'jobs',
  'webinars',
  'case-studies',
  'vulnerabilities',
  'tools',
  'docs',
] as const
export type RoutedCollection = (typeof routedCollections)[number]

/** Collections that a list block can show. */
export const listedCollections = [...routedCollections, 'reviews', 'changelog'] as const
export type ListedCollection = (typeof listedCollections)[number]

/** Collections that visitors see, and so have drafts, versions and a preview. */
export const publicCollections = [
  ...listedCollections,
  'plans',
  'banners',
  'error-definitions',
] as const
export type PublicCollection = (typeof publicCollections)[number]

export const searchedCollections = ['posts', 'docs', 'tools', 'pages', 'vulnerabilities'] as const
export type SearchedCollection = (typeof searchedCollections)[number]
