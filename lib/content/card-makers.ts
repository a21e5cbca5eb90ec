import type { DataFromCollectionSlug, Sort } from 'payload'
import { sentenceCase, shorten } from '@/lib/text'
import { populated } from './cms'
import { toImage } from './images'
import type { ListedCollection } from './options'
import type { Card } from './types'
import { webinarEnd } from './webinar-times'

type CardFacts = Pick<Card, 'title'> & { [Key in keyof Card]?: Card[Key] | null }

export interface CardMaker<Slug extends ListedCollection> {
  sort: Sort
  /** The fields that `make` reads. Bodies and blocks stay in the database. */
  fields: (keyof DataFromCollectionSlug<Slug>)[]
  make: (document: DataFromCollectionSlug<Slug>) => CardFacts
}

function present(...facts: (string | null | undefined)[]): string[] {
  return facts.filter((fact): fact is string => Boolean(fact))
}

const topic: CardMaker<'tags' | 'categories'> = {
  sort: 'title',
  fields: ['title', 'description'],
  make: ({ title, description }) => ({ title, summary: description }),
}

export const cardMakers: { [Slug in ListedCollection]: CardMaker<Slug> } = {
  tags: topic,
  categories: topic,
  pages: {
    sort: 'title',
    fields: ['title', 'description'],
    make: ({ title, description }) => ({ title, summary: description }),
  },
  posts: {
    sort: ['-publishedAt', '-id'],
    fields: ['title', 'excerpt', 'cover', 'publishedAt', 'authors', 'categories'],
    make: (post) => ({
      title: post.title,
      summary: post.excerpt,
      label: populated(post.categories)[0]?.title,
      facts: populated(post.authors).map(({ name }) => name),
      date: post.publishedAt,
      image: toImage(post.cover),
    }),
  },
  authors: {
    sort: 'name',
    fields: ['name', 'role', 'bio', 'photo'],
    make: ({ name, role, bio, photo }) => ({
      title: name,
      label: role,
      summary: bio,
      image: toImage(photo),
    }),
  },
  jobs: {
    sort: '-publishedAt',
    fields: ['title', 'summary', 'team', 'location', 'employmentType', 'salary'],
    make: (job) => ({
      title: job.title,
      summary: job.summary,
      label: job.team,
      facts: present(job.location, sentenceCase(job.employmentType), job.salary),
    }),
  },
  webinars: {
    sort: '-startsAt',
    fields: ['title', 'summary', 'startsAt', 'durationMinutes', 'cover'],
    make: (webinar) => ({
      title: webinar.title,
      summary: webinar.summary,
      label: webinarEnd(webinar) > Date.now() ? 'Upcoming' : 'On demand',
      facts: [`${webinar.durationMinutes} minutes`],
      date: webinar.startsAt,
      image: toImage(webinar.cover),
    }),
  },
  'case-studies': {
    sort: '-publishedAt',
    fields: ['title', 'summary', 'industry', 'customer', 'cover'],
    make: ({ title, summary, industry, customer, cover }) => ({
      title,
      summary,
      label: industry,
      facts: present(customer),
      image: toImage(cover),
    }),
  },
  vulnerabilities: {
    sort: '-publishedAt',
    fields: [
      'title',
      'description',
      'cveId',
      'vendor',
      'severity',
      'knownExploited',
      'publishedAt',
    ],
    make: (entry) => ({
      title: entry.title,
      summary: shorten(entry.description ?? '', 180),
      label: entry.cveId,
      facts: present(entry.vendor, entry.knownExploited ? 'Known exploited' : null),
      date: entry.publishedAt,
      severity: entry.severity,
    }),
  },
  tools: {
    sort: 'title',
    fields: ['title', 'summary', 'category', 'runs'],
    make: ({ title, summary, category, runs }) => ({
      title,
      summary,
      tool: { category, runsHere: runs !== 'application' },
    }),
  },
  docs: {
    sort: ['order', 'title'],
    fields: ['title', 'summary', 'group'],
    make: ({ title, summary, group }) => ({ title, summary, label: group }),
  },
  reviews: {
    sort: '-createdAt',
    fields: ['title', 'quote', 'name', 'role', 'company', 'rating'],
    make: ({ title, quote, name, role, company, rating }) => ({
      title,
      summary: quote,
      facts: present(name, role, company),
      rating,
    }),
  },
  changelog: {
    sort: '-date',
    fields: ['title', 'body', 'kind', 'date'],
    make: ({ title, body, kind, date }) => ({
      title,
      summary: body,
      label: sentenceCase(kind),
      date,
    }),
  },
}
