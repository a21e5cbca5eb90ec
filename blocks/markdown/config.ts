import { sectionBlock, textVariantField } from '@/blocks/fields'

export const markdown = sectionBlock({
  slug: 'markdown',
  label: 'Markdown',
  group: 'Explain',
  fields: [
    textVariantField(),
    {
      name: 'markdown',
      type: 'textarea',
      required: true,
      maxLength: 40_000,
      admin: {
        className: 'monospace',
        rows: 20,
        description: 'Start headings at ##. Tables and fenced code work.',
      },
    },
  ],
})
