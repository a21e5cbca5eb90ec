import { env } from '@/lib/env'
import { fileRoute } from '@/lib/feeds/file-route'

export { NoPage as default } from '@/components/site/NoPage'

const VALID_MS = 180 * 86_400_000

/** RFC 9116. It names the contact page, which editors keep current, so its expiry can roll. */
export const getServerSideProps = fileRoute('text/plain; charset=utf-8', async () => {
  const { SITE_URL } = env()
  const expires = new Date(Date.now() + VALID_MS).toISOString()
  return `Contact: ${SITE_URL}/contact\nExpires: ${expires}\nCanonical: ${SITE_URL}/.well-known/security.txt\n`
})
