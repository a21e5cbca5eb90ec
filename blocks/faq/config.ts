import { choice, line, paragraph, rows, sectionBlock } from '@/blocks/fields'

export const faq = sectionBlock({
  slug: 'faq',
  label: 'Questions and answers',
  group: 'Explain',
  fields: [
    choice('variant', { split: 'Folded, beside the heading', open: 'All open, in two columns' }),
    rows('items', 30, [
      line('question', 200, { required: true }),
      paragraph('answer', 1500, { required: true }),
    ]),
  ],
})
