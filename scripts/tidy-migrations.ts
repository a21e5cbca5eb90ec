import { readdir, readFile, writeFile } from 'node:fs/promises'

// Payload's template imports types as values and names arguments that it never uses.
for (const name of (await readdir('migrations')).filter((file) => file.endsWith('.ts'))) {
  const file = `migrations/${name}`
  const source = await readFile(file, 'utf8')
  const tidy = source
    .replace(
      'import { MigrateUpArgs, MigrateDownArgs,',
      'import { type MigrateUpArgs, type MigrateDownArgs,',
    )
    .replaceAll('({ db, payload, req }:', '({ db }:')
  if (source.includes('import { MigrateUpArgs,')) await writeFile(file, tidy)
}
