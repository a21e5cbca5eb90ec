import { choice, line, rows, sectionBlock } from '@/blocks/fields'

export const figures = sectionBlock({
  slug: 'figures',
  label: 'Figures',
  group: 'Prove',
  fields: [
    choice('variant', { band: 'In a row', cards: 'Cards beside the heading' }),
    rows('items', 6, [
      line('value', 16, { required: true }),
      line('label', 120, { required: true }),
    ]),
  ],
})
