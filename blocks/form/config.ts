import { choice, pointsField, sectionBlock } from '@/blocks/fields'

export const form = sectionBlock({
  slug: 'form',
  label: 'Form',
  group: 'Act',
  fields: [choice('form', { contact: 'Contact', assessment: 'Assessment request' }), pointsField()],
})
