import { choice, line, rows, sectionBlock } from '@/blocks/fields'

export const chart = sectionBlock({
  slug: 'chart',
  label: 'Bar charts',
  group: 'Prove',
  fields: [
    rows('charts', 6, [
      line('title', 100, { required: true }),
      line('unit', 12, { description: 'Follows each value. With % the scale ends at 100.' }),
      choice('better', {
        higher: 'Higher is better',
        lower: 'Lower is better',
        neither: 'Neither',
      }),
      rows('bars', 12, [
        line('label', 60, { required: true }),
        { name: 'value', type: 'number', required: true, min: 0 },
        { name: 'highlighted', type: 'checkbox' },
      ]),
      line('note', 300, { description: 'How it was measured.' }),
    ]),
  ],
})
