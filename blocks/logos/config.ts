import { choice, line, rows, sectionBlock } from '@/blocks/fields'

export const logos = sectionBlock({
  slug: 'logos',
  label: 'Logos',
  group: 'Prove',
  fields: [
    choice('variant', { strip: 'Quiet strip', grid: 'Ruled grid' }),
    rows('items', 18, [
      line('name', 40, { required: true }),
      {
        name: 'image',
        type: 'upload',
        relationTo: 'media',
        admin: { description: 'Without one, the name is set as a wordmark.' },
      },
    ]),
  ],
})
