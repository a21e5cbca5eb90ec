import { copyFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { run } from '@/tests/support/commands'
import { temporaryFolder } from '@/tests/support/database'

const CALLER = `
import { kind, load, save } from './callee'
save()
await load()
switch (kind) {
  case 'post':
}`

test('a change in one file is a fault of the file that calls it', async () => {
  const folder = await temporaryFolder()
  onTestFinished(() => rm(folder, { recursive: true }))
  await copyFile('.oxlintrc.json', `${folder}/.oxlintrc.json`)
  await writeFile(`${folder}/caller.ts`, CALLER)
  const programs = path.resolve('node_modules/.bin')
  async function lintWith(...declarations: string[]) {
    const callee = declarations.map((text) => `export declare const ${text}`).join('\n')
    await writeFile(`${folder}/callee.ts`, callee)
    const env = { PATH: programs + path.delimiter + process.env.PATH }
    const { succeeded, output } = await run(['oxlint', '--format=unix'], env, folder)
    return { succeeded, rules: output.match(/(?<=^caller\.ts.*typescript\()[\w-]+/gm)?.sort() }
  }

  expect(await lintWith('save: () => void', 'load: () => Promise<1>', "kind: 'post'")).toEqual({
    succeeded: true,
  })
  expect(await lintWith('save: () => Promise<1>', 'load: () => 1', "kind: 'post' | 'doc'")).toEqual(
    {
      succeeded: false,
      rules: ['await-thenable', 'no-floating-promises', 'switch-exhaustiveness-check'],
    },
  )
})
