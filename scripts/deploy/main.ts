// dist/manage.js: the commands that an image needs, where there is no source to run them from.
import { runCommand } from '@/scripts/run-command'

await runCommand(process.argv.slice(2), {
  backup: () => import('@/scripts/commands/backup'),
  import: () => import('./import'),
  migrate: () => import('./migrate'),
  restore: () => import('@/scripts/commands/restore'),
})
