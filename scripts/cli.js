// The entry point of every command. It is plain JavaScript with no dependencies, because it also
// runs before anything is installed. The commands themselves are in ./commands.
import { fileURLToPath } from 'node:url'
import { install, requireNode } from './install.js'

const [command, ...args] = process.argv.slice(2)
process.chdir(fileURLToPath(new URL('..', import.meta.url)))

requireNode()
install()

const { register } = await import('tsx/esm/api')
register()
const { runCommand } = await import('./run-command')
await runCommand(command, args)
