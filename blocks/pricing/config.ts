import { line, sectionBlock } from '@/blocks/fields'

export const pricing = sectionBlock({
  slug: 'pricing',
  label: 'Pricing',
  group: 'Act',
  fields: [
    line('note', 240, {
      description: 'Small print below the plans. The plans themselves are edited under Plans.',
    }),
  ],
})
