import type { ComponentProps, ReactNode } from 'react'
import { type Choice, SelectField, TextArea } from '@/components/ui/Field'
import { SiteForm } from './SiteForm'

const typesOfTesting = ['Web application', 'API', 'External network', 'Internal network', 'Cloud']
const assessmentTypes = ['Penetration test', 'Managed vulnerability assessment', 'Retest']

/** An editor may prefill any wording, so a value that is not a standard choice joins them. */
function choices(standard: string[], prefilled: string | undefined): Choice[] {
  const values = new Set(prefilled ? [...standard, prefilled] : standard)
  return [
    { label: 'Not sure yet', value: '' },
    ...[...values].map((value) => ({ label: value, value })),
  ]
}

export function AssessmentForm(
  props: Pick<ComponentProps<typeof SiteForm>, 'defaults' | 'onSent'>,
): ReactNode {
  const { typeOfTesting, assessmentType, message } = props.defaults ?? {}
  return (
    <SiteForm {...props} form="assessment" submitLabel="Send request">
      {(errors) => (
        <>
          <div className="grid gap-4 @md:grid-cols-2">
            <SelectField
              name="typeOfTesting"
              label="Type of testing"
              options={choices(typesOfTesting, typeOfTesting)}
              defaultValue={typeOfTesting}
              error={errors.typeOfTesting}
            />
            <SelectField
              name="assessmentType"
              label="Assessment type"
              options={choices(assessmentTypes, assessmentType)}
              defaultValue={assessmentType}
              error={errors.assessmentType}
            />
          </div>
          <TextArea
            name="message"
            label="What should we test?"
            help="Its size and your deadline are enough. Send no passwords."
            rows={3}
            defaultValue={message}
            error={errors.message}
            required
          />
        </>
      )}
    </SiteForm>
  )
}
