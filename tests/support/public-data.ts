import { existsSync } from 'node:fs'
import path from 'node:path'

const folder = process.env.PUBLIC_DATA_DIR

/** Real KEV, CVE and EPSS files, which are not part of the repository. See CONTRIBUTING.md. */
export const publicData = path.resolve(folder ?? '')
export const lacksPublicData = !folder || !existsSync(publicData)
export const publicDataNote = lacksPublicData ? ' (skipped: PUBLIC_DATA_DIR is not set)' : ''
