import * as z from 'zod/mini'
import { type FieldErrors, type FormName, maxLengths } from './definitions'

const MAX_ID = 2 ** 31 - 1
const NO_WEBINAR = 'This form does not name a webinar.'

function fits(maxLength: number, allowed = /^\P{Cc}*$/u): z.core.$ZodCheck<string>[] {
  return [
    z.trim(),
    z.maxLength(maxLength, `Use at most ${maxLength.toLocaleString('en-US')} characters.`),
    z.regex(allowed, 'Remove the invisible control characters.'),
  ]
}

function optionalLine(maxLength: number): z.ZodMiniType<string | undefined> {
  return z.optional(z.string('This must be text.').check(...fits(maxLength)))
}

function requiredText(
  missing: string,
  checks: z.core.$ZodCheck<string>[],
): z.ZodMiniString<string> {
  return z.string(missing).check(...checks, z.minLength(1, missing))
}

const sender = {
  name: requiredText('Enter your name.', fits(maxLengths.name)),
  email: requiredText('Enter your email address.', fits(maxLengths.email)).check(
    z.regex(z.regexes.email, 'Enter an address like name@example.com.'),
  ),
  company: optionalLine(maxLengths.company),
}

const paragraphs = fits(maxLengths.message, /^[\P{Cc}\t\r\n]*$/u)

const schemas = {
  contact: z.object({ ...sender, message: requiredText('Write your message.', paragraphs) }),
  webinar: z.object({
    ...sender,
    webinar: z.coerce
      .number(NO_WEBINAR)
      .check(z.int(NO_WEBINAR), z.gte(1, NO_WEBINAR), z.lte(MAX_ID, NO_WEBINAR)),
  }),
  assessment: z.object({
    ...sender,
    typeOfTesting: optionalLine(maxLengths.choice),
    assessmentType: optionalLine(maxLengths.choice),
    message: requiredText('Tell us what you would like tested.', paragraphs),
  }),
}

export type FormValues = z.infer<(typeof schemas)[FormName]>

/** The one check of a form, run by the browser and again by the server. */
export function validateForm(
  form: FormName,
  input: object,
): { values: FormValues } | { errors: FieldErrors } {
  const result = schemas[form].safeParse(input)
  if (result.success) return { values: result.data }
  const errors: FieldErrors = {}
  for (const { path, message } of result.error.issues) errors[String(path[0])] ??= message
  return { errors }
}
