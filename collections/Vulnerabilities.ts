import { vulnerabilityFields } from './fields/vulnerability'
import { publicCollection } from './public-collection'

export const Vulnerabilities = publicCollection({
  slug: 'vulnerabilities',
  slugFrom: 'cveId',
  disableDuplicate: true,
  admin: {
    group: 'Product',
    useAsTitle: 'cveId',
    defaultColumns: ['cveId', 'title', 'severity', 'knownExploited', '_status'],
    listSearchableFields: ['cveId', 'title'],
  },
  defaultPopulate: { title: true, slug: true, cveId: true },
  fields: vulnerabilityFields,
})
