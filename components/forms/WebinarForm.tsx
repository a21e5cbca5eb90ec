import type { ReactNode } from 'react'
import { SiteForm } from './SiteForm'

export function WebinarForm({ webinarId }: { webinarId: string | number }): ReactNode {
  return (
    <SiteForm key={webinarId} form="webinar" submitLabel="Register">
      {() => <input type="hidden" name="webinar" value={webinarId} />}
    </SiteForm>
  )
}
