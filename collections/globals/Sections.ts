import type { Field, GlobalConfig } from 'payload'
import { anyone, editors } from '@/collections/access/roles'
import { line, paragraph } from '@/collections/fields/common'
import { raiseVersion } from '@/collections/hooks/publication'

function section(name: string, title: string, description: string): Field {
  return {
    name,
    type: 'group',
    fields: [
      { ...line('title'), required: true, defaultValue: title },
      { ...paragraph('description'), required: true, defaultValue: description },
    ],
  }
}

export const Sections: GlobalConfig = {
  slug: 'sections',
  label: 'Section headings',
  access: { read: anyone, update: editors },
  admin: { group: 'Site', description: 'The headings of the lists that are not made of blocks.' },
  hooks: { afterChange: [raiseVersion] },
  fields: [
    section(
      'blog',
      'Field notes on finding what is exposed',
      'Tutorials, research and second looks at what everybody knows about security testing.',
    ),
    section(
      'vulnerabilities',
      'Vulnerability database',
      'Scores, affected products and known exploitation, with the source of every fact.',
    ),
  ],
}
