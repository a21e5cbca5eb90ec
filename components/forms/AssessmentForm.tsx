import type { ComponentProps, ComponentType, ReactNode } from 'react'
import { SelectField, TextArea } from '@/components/ui/Field'
import type { SelectProps } from '@/components/ui/Select'
import { maxLengths } from '@/lib/forms/definitions'
import { SiteForm } from './SiteForm'

const UNDECIDED = 'Not sure yet'
const typesOfTesting = ['Web application', 'API', 'External network', 'Internal network', 'Cloud']
const assessmentTypes = ['Penetration test', 'Managed vulnerability assessment', 'Retest']

/** An editor may prefill any wording, so a value that is not a standard choice joins them. */
function choices(
  standard: string[],
  prefilled: string | undefined,
): Pick<SelectProps, 'options' | 'defaultValue'> {
  const defaultValue = prefilled?.slice(0, maxLengths.choice) || UNDECIDED
  const values = new Set([UNDECIDED, ...standard, defaultValue])
  return { defaultValue, options: [...values].map((value) => ({ label: value, value })) }
}

interface AssessmentFormProps extends Pick<ComponentProps<typeof SiteForm>, 'defaults' | 'onSent'> {
  /** The browser's own select, unless the caller has loaded a richer one. */
  select?: ComponentType<SelectProps>
}

export function AssessmentForm({
  select: Select = SelectField,
  ...form
}: AssessmentFormProps): ReactNode {
  const { typeOfTesting, assessmentType, message } = form.defaults ?? {}
  return (
    <SiteForm {...form} form="assessment" submitLabel="Send request">
      {(errors) => (
        <>
          <div className="grid gap-4 @md:grid-cols-2">
            <Select
              name="typeOfTesting"
              label="Type of testing"
              {...choices(typesOfTesting, typeOfTesting)}
            />
            <Select
              name="assessmentType"
              label="Assessment type"
              {...choices(assessmentTypes, assessmentType)}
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
