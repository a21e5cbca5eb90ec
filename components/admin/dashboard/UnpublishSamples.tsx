'use client'

import { Button, ConfirmationModal, toast, useModal } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'

const MODAL = 'unpublish-samples'

export function UnpublishSamples({ count }: { count: number }): ReactNode {
  const { openModal } = useModal()
  const router = useRouter()

  async function unpublish(): Promise<void> {
    try {
      const response = await fetch('/api/unpublish-samples', { method: 'POST' })
      if (!response.ok) throw new Error(`The server answered ${response.status}.`)
      toast.success('The samples are unpublished. Check the broken links next.')
    } catch (error) {
      toast.error(`Some samples may still be live. ${error instanceof Error ? error.message : ''}`)
    }
    router.refresh()
  }

  return (
    <>
      <Button buttonStyle="secondary" margin={false} onClick={() => openModal(MODAL)}>
        Unpublish all samples ({count})
      </Button>
      <ConfirmationModal
        modalSlug={MODAL}
        heading="Unpublish all samples?"
        body="They stay here as drafts, to rewrite and publish again. The plans and the legal pages are among them."
        confirmLabel="Unpublish"
        confirmingLabel="Unpublishing…"
        onConfirm={unpublish}
      />
    </>
  )
}
