import type { ReactNode } from 'react'
import { TextArea } from '@/components/ui/Field'
import { SiteForm } from './SiteForm'

export function ContactForm(): ReactNode {
  return (
    <SiteForm form="contact" submitLabel="Send message">
      {(errors) => (
        <TextArea name="message" label="Message" rows={6} error={errors.message} required />
      )}
    </SiteForm>
  )
}
