'use client'

import { TextField, useFormFields } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import type { ReactElement } from 'react'

/** Read-only while the slug is made from the title, since the next autosave would replace an edit. */
export function SlugField(props: TextFieldClientProps): ReactElement {
  const derived = useFormFields(
    ([fields]) => fields.slugFollowsTitle?.value === true && !fields.firstPublishedAt?.value,
  )
  return <TextField {...props} readOnly={props.readOnly || derived} />
}
