import {
  iconField,
  line,
  paragraph,
  pointsField,
  rows,
  sectionBlock,
  visualFields,
} from '@/blocks/fields'
import { linkField } from '@/collections/fields/link'

export const tabs = sectionBlock({
  slug: 'tabs',
  label: 'Tabs',
  group: 'Explain',
  fields: [
    rows('items', 6, [
      line('label', 30, { required: true }),
      iconField(),
      line('title', 100, { required: true }),
      paragraph('text', 600),
      pointsField(),
      linkField(),
      ...visualFields(),
    ]),
  ],
})
