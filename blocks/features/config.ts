import {
  choice,
  iconField,
  line,
  paragraph,
  pointsField,
  rows,
  sectionBlock,
  visualFields,
} from '@/blocks/fields'
import { linkField } from '@/collections/fields/link'

export const features = sectionBlock({
  slug: 'features',
  label: 'Features',
  group: 'Explain',
  fields: [
    choice('variant', {
      cards: 'Cards',
      grid: 'Ruled grid',
      split: 'Heading beside a list',
      checklist: 'Checklist',
      rows: 'Alternating rows with visuals',
      bento: 'Large cards with visuals',
    }),
    rows('items', 18, [
      iconField(),
      line('title', 100, { required: true }),
      paragraph('text', 600),
      pointsField(),
      linkField(),
      ...visualFields(),
    ]),
  ],
})
