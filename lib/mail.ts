import { nodemailerAdapter } from '@payloadcms/email-nodemailer'
import { createTransport } from 'nodemailer'
import type { Config } from 'payload'
import { env } from './env'
import { log } from './log'

export function mailAdapter(): Config['email'] {
  const { SMTP_URL, MAIL_FROM, SITE_URL } = env()
  const { hostname } = new URL(SITE_URL)
  const sender = {
    defaultFromAddress: MAIL_FROM ?? `website@${hostname}`,
    defaultFromName: hostname,
  }
  if (SMTP_URL)
    return nodemailerAdapter({ ...sender, transport: createTransport(SMTP_URL), skipVerify: true })
  return () => ({
    ...sender,
    name: 'none',
    sendEmail: async () => log.warn('A mail was not sent, because SMTP_URL is not set'),
  })
}
