// npm's `prepare` step, which runs both for `npm pack` and for an installation from git.
import { copyFileSync, mkdirSync } from 'node:fs'
import { PACKED_FILES, PACKED_FOLDER, packedName } from './packed-files.js'

mkdirSync(PACKED_FOLDER, { recursive: true })
for (const file of PACKED_FILES) copyFileSync(file, packedName(file))
