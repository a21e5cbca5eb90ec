import { sectionBlock, textVariantField } from '@/blocks/fields'

export const richText = sectionBlock({
  slug: 'richText',
  label: 'Rich text',
  group: 'Explain',
  fields: [textVariantField(), { name: 'body', type: 'richText', required: true }],
})
