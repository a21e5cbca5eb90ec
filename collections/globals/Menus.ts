import type { ArrayField, GlobalConfig } from 'payload'
import { anyone, editors } from '@/collections/access/roles'
import { line, required, row } from '@/collections/fields/common'
import { hrefChecks, linkFields, linkRows } from '@/collections/fields/link'
import { raiseVersion } from '@/collections/hooks/publication'
import { versioned } from './versioned'

const titledRows = {
  initCollapsed: true,
  components: { RowLabel: '/components/admin/RowTitle#RowTitle' },
}

/**
 * Payload passes `forceRender` to a top-level array, which then renders even its collapsed rows. It
 * does not pass it to a custom component, so naming the stock one renders a row only once it is opened.
 */
const lazyRows = {
  ...titledRows,
  components: { ...titledRows.components, Field: '@payloadcms/ui#ArrayField' },
}

function groups(name: string, maxRows: number): ArrayField {
  return {
    name,
    type: 'array',
    maxRows,
    admin: titledRows,
    fields: [
      required(line('title')),
      {
        name: 'links',
        type: 'array',
        maxRows: 12,
        admin: titledRows,
        fields: [
          ...linkFields(),
          line('description', { description: 'A few words under the label, in the header.' }),
        ],
      },
    ],
  }
}

function subMenu(name: string, label: string, pathsByLabel: Record<string, string>): ArrayField {
  const links = Object.entries(pathsByLabel).map(([text, url]) => ({
    label: text,
    kind: 'url' as const,
    url,
  }))
  return linkRows(name, { label, maxRows: 8 }, links)
}

export const Menus: GlobalConfig = versioned({
  slug: 'menus',
  access: { read: anyone, update: editors },
  admin: { group: 'Site' },
  hooks: { afterChange: [raiseVersion] },
  fields: [
    {
      name: 'header',
      type: 'array',
      maxRows: 7,
      admin: lazyRows,
      fields: [
        row(required(line('label', { maxLength: 30 })), {
          name: 'url',
          type: 'text',
          maxLength: 2000,
          ...hrefChecks,
          admin: { description: 'Used when the entry has no groups.' },
        }),
        groups('groups', 4),
        line('flag', {
          description:
            'A PostHog feature flag. If one is named, the groups show only while it is on.',
        }),
      ],
    },
    linkRows(
      'buttons',
      {
        label: 'Header buttons',
        description:
          'The last one stands out. To offer no account anywhere, an admin unticks the application in Site settings.',
        maxRows: 2,
      },
      [
        { label: 'Log in', kind: 'log-in' },
        { label: 'Free sign up', kind: 'sign-up' },
      ],
    ),
    linkRows('servicesButtons', { label: 'Header buttons on services pages', maxRows: 2 }, [
      { label: 'Request assessment', kind: 'assessment' },
    ]),
    { ...groups('footer', 6), admin: lazyRows },
    subMenu('blog', 'Sub-menu of the blog', {
      Blog: '/blog',
      'All articles': '/blog/articles',
      Authors: '/blog/authors',
      Search: '/blog/search',
      RSS: '/blog/rss.xml',
    }),
    subMenu('scans', 'Sub-menu of scans', {
      'Your scans': '/scans',
      'All tools': '/alltools',
      'Tool guides': '/docs/tools',
    }),
    subMenu('docs', 'Sub-menu of the docs', {
      'Tool guides': '/docs/tools',
      'API reference': '/docs/api/v2',
      'Change log': '/change-log',
    }),
  ],
})
