import { contentVersion, perVersion } from '@/lib/cache/version'
import { log } from '@/lib/log'
import type { ErrorDefinition } from '@/lib/payload-types'
import { builtInErrorPage, type ErrorPage, type ErrorText } from './built-in-errors'
import { find } from './cms'
import { getSite } from './site'

const definitions = perVersion(
  async () => (await find({ collection: 'error-definitions', pagination: false })).docs,
)

let lastKnownSite: ErrorPage['site'] | undefined

function texts(rows: { text: string }[] | null | undefined): string[] {
  return (rows ?? []).map(({ text }) => text ?? '')
}

export function toErrorText({
  title,
  description,
  causes,
  boardGameCells,
}: ErrorDefinition): ErrorText {
  return {
    title: title ?? '',
    description: texts(description),
    causes: texts(causes),
    boardGameCells: texts(boardGameCells),
  }
}

/** Never fails: without the database it gives the built-in text. */
export async function loadErrorPage(statusCode: number, path: string): Promise<ErrorPage> {
  const builtIn = builtInErrorPage(statusCode, path)
  try {
    if (contentVersion.reachable) {
      const [{ name, supportUrl, social }, all] = await Promise.all([getSite(), definitions()])
      const definition = all.find((candidate) => candidate.statusCode === statusCode)
      lastKnownSite = { name, supportUrl, social }
      return { ...builtIn, ...(definition && toErrorText(definition)), site: lastKnownSite }
    }
  } catch (err) {
    log.warn({ err }, 'Showing the built-in error page')
  }
  return { ...builtIn, site: lastKnownSite ?? builtIn.site }
}
