import { existsSync } from 'node:fs'
import path from 'node:path'

/** Real KEV, CVE and EPSS files, which are not part of the repository. */
export const publicData = path.resolve('../shared/data')
export const lacksPublicData = !existsSync(publicData)
export const publicDataNote = lacksPublicData ? ' (skipped: ../shared/data is absent)' : ''
