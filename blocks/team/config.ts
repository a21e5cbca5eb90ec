import { choice, line, paragraph, rows, sectionBlock } from '@/blocks/fields'

export const team = sectionBlock({
  slug: 'team',
  label: 'Team',
  group: 'Prove',
  fields: [
    choice('variant', { cards: 'Cards', compact: 'Compact list' }),
    rows('items', 40, [
      line('name', 80, { required: true }),
      line('role', 120),
      paragraph('bio', 400),
      {
        name: 'image',
        type: 'upload',
        relationTo: 'media',
        admin: { description: 'Without one, the initials are shown.' },
      },
    ]),
  ],
})
