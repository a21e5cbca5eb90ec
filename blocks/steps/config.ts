import { choice, line, paragraph, rows, sectionBlock } from '@/blocks/fields'

export const steps = sectionBlock({
  slug: 'steps',
  label: 'Steps',
  group: 'Explain',
  fields: [
    choice('variant', { row: 'Side by side', timeline: 'Timeline' }),
    rows('items', 12, [
      line('label', 30, { description: 'A time or a date, such as “Day 1”.' }),
      line('title', 100, { required: true }),
      paragraph('text', 500),
    ]),
  ],
})
