import { parseCookie, parseSetCookie, stringifySetCookie } from 'cookie'

/**
 * The API's cookies live in the browser under this prefix, and only those go back to it. So it
 * can neither read nor overwrite any other cookie of the site, whatever names either side uses.
 */
const PREFIX = 'scan.'

const verbatim = (value: string): string => value

export function cookiesForApi(header: string | undefined): string {
  return Object.entries(parseCookie(header ?? '', { decode: verbatim }))
    .filter(([name]) => name.startsWith(PREFIX))
    .map(([name, value]) => `${name.slice(PREFIX.length)}=${value}`)
    .join('; ')
}

/** The API does not know the site's domain or protocol, so only its value and lifetime are kept. */
export function cookieForBrowser(header: string, secure: boolean): string {
  const { name, value, maxAge, expires } = parseSetCookie(header, { decode: verbatim })
  return stringifySetCookie(
    {
      name: PREFIX + name,
      value: value?.replace(/^"(.*)"$/, '$1'),
      maxAge,
      expires,
      path: '/api/auth',
      httpOnly: true,
      sameSite: 'strict',
      secure,
    },
    { encode: verbatim },
  )
}
