/** What the forms' markup needs to know. The schemas, which are heavier, load on submit. */

export const formNames = ['contact', 'webinar', 'assessment'] as const
export type FormName = (typeof formNames)[number]

export const maxLengths = { name: 100, email: 254, company: 120, choice: 80, message: 5000 }

/** Hidden from people. Programs that fill in every field give themselves away by it. */
export const HONEYPOT_FIELD = 'homepage'

export type FieldErrors = Partial<Record<string, string>>

export interface FormAnswer {
  message: string
  errors?: FieldErrors
  /** After a webinar registration: where to watch. */
  watchUrl?: string
}
