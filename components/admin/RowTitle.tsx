'use client'

import { useRowLabel } from '@payloadcms/ui'

/** Names a collapsed row by its own words, not by its number. */
export function RowTitle(): string {
  const { data, rowNumber = 0 } = useRowLabel<{ title?: string; label?: string }>()
  return data.title || data.label || `Entry ${rowNumber + 1}`
}
