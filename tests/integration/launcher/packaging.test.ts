import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { extract } from 'tar'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { parse } from 'yaml'
import { parseEnv as parseSiteSettings, requireSecrets } from '@/lib/env'
import { sourceHash } from '@/scripts/build/stamp'
import { run } from '@/tests/support/commands'
import { temporaryFolder } from '@/tests/support/database'

const read = (...parts: string[]) => readFileSync(path.join(...parts), 'utf8')
const compose = read('docker-compose.yml')
let folder: string

beforeEach(async () => {
  folder = await temporaryFolder()
})

afterEach(() => rm(folder, { recursive: true }))

test('the package makes a site with the whole source and the locked dependencies', async () => {
  expect(await run(['npm', 'pack', '--silent', '--pack-destination', folder])).toMatchObject({
    succeeded: true,
  })
  await extract({ file: path.join(folder, readdirSync(folder)[0]!), cwd: folder })
  const create = () =>
    run(['node', 'package/scripts/create-site.js', 'my site', '--no-start'], {}, folder)

  expect(await create()).toMatchObject({ succeeded: true })
  const site = path.join(folder, 'my site')
  expect(sourceHash(site)).toBe(sourceHash())
  for (const file of [
    'package-lock.json',
    '.gitignore',
    '.npmrc',
    '.oxlintrc.json',
    '.dockerignore',
    'Dockerfile',
    'Caddyfile',
  ]) {
    expect(read(site, file)).toBe(read(file))
  }

  expect(await create()).toEqual({
    succeeded: false,
    output: expect.stringContaining('is not an empty folder'),
  })
})

test('under npx, the new site takes over what npx has installed', async () => {
  await run(['npm', 'pack', '--silent', '--pack-destination', folder])
  const installed = path.join(folder, '_npx/0123/node_modules')
  const [tarball] = readdirSync(folder)
  for (const name of ['scanwright', 'next'])
    await mkdir(path.join(installed, name), { recursive: true })
  await extract({
    file: path.join(folder, tarball!),
    cwd: path.join(installed, 'scanwright'),
    strip: 1,
  })
  await run(
    ['node', `${installed}/scanwright/scripts/create-site.js`, 'site', '--no-start'],
    {},
    folder,
  )
  expect(readdirSync(path.join(folder, 'site/node_modules'))).toEqual(['next'])
  expect(existsSync(installed)).toBe(false)
})

test('compose:env writes all that Compose requires, privately, and changes nothing that is set', async () => {
  await writeFile(path.join(folder, '.env'), 'POSTGRES_PASSWORD=mine\nPAYLOAD_SECRET=')
  const write = () =>
    run(['node', path.resolve('server/commands/write-env.js'), 'https://example.com/'], {}, folder)
  await write()

  const text = read(folder, '.env')
  const settings = parseEnv(text) as Record<string, string>
  const required = [...compose.matchAll(/\$\{(\w+):\?/g)].map(([, name]) => name)
  expect(required).toContain('PAYLOAD_SECRET')
  expect(Object.keys(settings)).toEqual(expect.arrayContaining(required))
  expect(settings).toMatchObject({
    POSTGRES_PASSWORD: 'mine',
    SITE_URL: 'https://example.com',
    TRUST_PROXY: '1',
    COMPOSE_PROFILES: 'tls',
  })
  expect(() => requireSecrets(parseSiteSettings({ ...settings, DATABASE_URL: 'x' }))).not.toThrow()
  expect(statSync(path.join(folder, '.env')).mode & 0o777).toBe(0o600)

  await write()
  expect(read(folder, '.env')).toBe(text)
})

test("Compose publishes only the site and its proxy, and gives the scanner its own settings and none of the site's", () => {
  const { services } = parse(compose, { merge: true })
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['site', 'caddy'])

  const scanSettings = new Set(read('scanner/settings.ts').match(/(?<=^ {2})SCAN_\w+(?=:)/gm))
  expect(services.scanner.env_file).toBeUndefined()
  expect(Object.keys(services.scanner.environment).sort()).toEqual(
    [
      ...scanSettings,
      'DATABASE_URL',
      'LOG_LEVEL',
      'METRICS_TOKEN',
      'SCANNER_TRUST_PROXY',
      'SITE_URL',
    ].sort(),
  )
})

test('no dependency follows a latest tag, which would break npm ci when the tag moves', () => {
  const { overrides } = JSON.parse(read('package.json'))
  const { packages } = JSON.parse(read('package-lock.json'))
  const floating = Object.values<{ dependencies?: object }>(packages)
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name, range]) => range === 'latest' && !overrides[name])
  expect(floating).toEqual([])
})
