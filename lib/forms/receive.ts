import type { Payload, SendEmailOptions } from 'payload'
import { cms, findOne } from '@/lib/content/cms'
import { env } from '@/lib/env'
import { log } from '@/lib/log'
import type { Submission, Webinar } from '@/lib/payload-types'
import type { FormName } from './definitions'
import { confirmationMail, staffMail } from './mails'
import type { FormValues } from './schemas'

export interface Receipt {
  submission: Submission
  webinar: Webinar | null
}

/** Null when the form names a webinar that visitors cannot see. */
export async function storeSubmission(form: FormName, values: FormValues): Promise<Receipt | null> {
  const webinar =
    'webinar' in values ? await findOne('webinars', { id: { equals: values.webinar } }, 0) : null
  if (form === 'webinar' && !webinar) return null
  const submission = await (
    await cms()
  ).create({ collection: 'submissions', data: { form, ...values }, depth: 0 })
  return { submission, webinar }
}

/** The address in the site settings, or else the first admin's. */
async function staffAddress(payload: Payload): Promise<string | undefined> {
  const { notificationEmail } = await payload.findGlobal({ slug: 'settings', depth: 0 })
  if (notificationEmail) return notificationEmail
  const { docs } = await payload.find({
    collection: 'users',
    where: { role: { equals: 'admin' } },
    sort: 'id',
    limit: 1,
    depth: 0,
  })
  return docs[0]?.email
}

/** The submission is safe in the inbox by now, so a mail that fails is only logged. */
export async function sendMails({ submission, webinar }: Receipt): Promise<void> {
  if (!env().SMTP_URL) return
  try {
    const payload = await cms()
    const mails: SendEmailOptions[] = [
      { ...staffMail(submission, webinar), to: await staffAddress(payload) },
    ]
    if (webinar) mails.push(confirmationMail(submission, webinar))
    await Promise.all(mails.map((mail) => payload.sendEmail(mail)))
  } catch (error) {
    log.error({ err: error, submission: submission.id }, 'Mail about a submission was not sent')
  }
}
