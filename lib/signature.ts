import { createHmac, timingSafeEqual } from 'node:crypto'
import { env } from './env'

/** The purpose keeps a signature made for one use from serving another. */
export function sign(purpose: string, text: string): string {
  return createHmac('sha256', env().PAYLOAD_SECRET).update(`${purpose}:${text}`).digest('base64url')
}

export function isSigned(purpose: string, text: string, signature: string): boolean {
  const [given, expected] = [Buffer.from(signature), Buffer.from(sign(purpose, text))]
  return given.length === expected.length && timingSafeEqual(given, expected)
}
