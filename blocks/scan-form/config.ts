import { pointsField, sectionBlock } from '@/blocks/fields'

export const scanForm = sectionBlock({
  slug: 'scanForm',
  label: 'Scan form',
  group: 'Act',
  fields: [
    {
      name: 'tool',
      type: 'relationship',
      relationTo: 'tools',
      required: true,
      filterOptions: { runs: { equals: 'scan' } },
    },
    pointsField(),
  ],
})
