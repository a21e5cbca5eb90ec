import { choice, line, paragraph, rows, sectionBlock } from '@/blocks/fields'

export const quotes = sectionBlock({
  slug: 'quotes',
  label: 'Quotes',
  group: 'Prove',
  fields: [
    choice('variant', { grid: 'Cards', large: 'Large' }),
    rows('items', 9, [
      paragraph('quote', 500, { required: true }),
      line('name', 80, { required: true }),
      line('role', 120),
    ]),
  ],
})
