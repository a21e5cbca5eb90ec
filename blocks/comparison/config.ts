import { line, rows, sectionBlock } from '@/blocks/fields'

export const comparison = sectionBlock({
  slug: 'comparison',
  label: 'Comparison table',
  group: 'Prove',
  fields: [
    line('rowsTitle', 40, { description: 'Heads the first column. “Feature” when empty.' }),
    rows('columns', 5, [
      line('title', 60, { required: true }),
      { name: 'highlighted', type: 'checkbox' },
    ]),
    rows('rows', 60, [
      line('group', 60, { description: 'Starts a new group of rows under this title.' }),
      line('label', 120, { required: true }),
      line('help', 240, { description: 'Shown in a tooltip.' }),
      {
        ...rows('cells', 5, [line('value', 300, { required: true })]),
        admin: { description: 'One for each column. “yes” and “no” become a tick and a dash.' },
      },
    ]),
  ],
})
