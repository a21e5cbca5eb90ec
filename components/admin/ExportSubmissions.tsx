import { Button } from '@payloadcms/ui'
import type { ReactNode } from 'react'

export function ExportSubmissions(): ReactNode {
  return (
    <div>
      <Button
        el="anchor"
        url="/api/submissions/export"
        buttonStyle="secondary"
        size="small"
        margin={false}
      >
        Export all as CSV
      </Button>
    </div>
  )
}
