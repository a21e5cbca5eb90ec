import { use } from 'react'
import { reportError } from '@/lib/telemetry/report'
import { loadParts } from './parts'

let loading: Promise<void> | undefined

/**
 * Holds hydration back until the parts that the server drew have loaded. Each part that suspended
 * by itself would make React start the whole page again.
 */
export function useFirstParts(): void {
  if (typeof window === 'undefined') return
  use((loading ??= loadParts(document.body.dataset.parts?.split(' ') ?? []).catch(reportError)))
}
