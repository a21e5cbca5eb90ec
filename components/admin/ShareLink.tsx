'use client'

import { Button, toast, useDocumentInfo, usePayloadAPI } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { formatTime } from './LocalTime'

async function copy({ url, expiresAt }: { url: string; expiresAt: string }): Promise<void> {
  const terms = `Anyone who has it sees the latest draft until ${formatTime(expiresAt)}.`
  try {
    await navigator.clipboard.writeText(url)
    toast.success(`Link copied. ${terms}`)
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP.
    window.prompt(`Copy this link. ${terms}`, url)
  }
}

/** The link is fetched ahead, as Safari allows copying only straight after a click. */
function CopyButton({ endpoint }: { endpoint: string }): ReactNode {
  const [{ data }] = usePayloadAPI(endpoint)
  return (
    <Button
      buttonStyle="subtle"
      margin={false}
      disabled={!data.url}
      onClick={() => void copy(data)}
    >
      Copy share link
    </Button>
  )
}

export function ShareLink(): ReactNode {
  const { id, collectionSlug, hasSavePermission, isTrashed } = useDocumentInfo()
  if (!id || !hasSavePermission || isTrashed) return null
  return <CopyButton endpoint={`/api/${collectionSlug}/${id}/share-link`} />
}
