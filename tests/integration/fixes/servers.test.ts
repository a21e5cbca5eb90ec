import { mkdir, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import type { Finding } from '@/lib/scan-contract/findings'
import type { Server } from '@/scanner/fixes/servers/servers'
import { grade } from '@/scanner/grade/rule'
import { type Issued, selfSigned } from '@/scanner/lab/certificates'
import { zone } from '@/scanner/lab/domains'
import { type Lab, startLab } from '@/scanner/lab/lab'
import { hardenedMail, servePolicies } from '@/scanner/lab/mail'
import { html, plain, routed, typed } from '@/scanner/lab/web-server'
import { domainReport } from '@/scanner/tools/domain-report/domain-report'
import { requireWebServer } from '@/scripts/test/web-servers'
import { Child } from '@/server/process/child'
import { freePort } from '@/server/process/ports'
import { keysAboveInfo } from '@/tests/integration/network-tools/results'
import { temporaryFolder } from '@/tests/support/database'
import { runTool } from '@/tests/support/run-tool'
import { secondStep, snippetOf } from './snippets'

const DOMAIN = 'shop.test'

/** Behind each server. Its flaws are all of the kind that a proxy can mend. */
const application = routed(
  {
    '/': ({ headers: { origin = '' } }) => ({
      headers: {
        'set-cookie': ['PHPSESSID=1; Path=/', 'connect.sid=2; Path=/; HttpOnly'],
        'access-control-allow-origin': origin,
        'access-control-allow-credentials': 'true',
      },
      body: html('Corner shop', '<script src="/assets/shop.js"></script>'),
    }),
    '/assets/shop.js': typed('text/javascript', 'let basket'),
    '/.git/HEAD': plain('ref: refs/heads/main\n'),
    '/.env': plain('APP_ENV=production\nDB_PASSWORD=secret\n'),
  },
  { 'x-powered-by': 'PHP/7.4.3', 'referrer-policy': 'unsafe-url' },
)

const EVERYWHERE = [
  ...['cookie-no-httponly', 'cookie-no-secure', 'cors-credentials', 'csp-missing'],
  ...['directory-listing', 'env-exposed', 'framing-allowed', 'git-exposed', 'hsts-missing'],
  ...['nosniff-missing', 'referrer-unsafe', 'tls-cbc-ciphers', 'version-disclosed'],
]

/** Gives the fixes whose key matches, each once, or else the lines that they would replace. */
type Paste = (keys: RegExp, replaced?: string) => string

interface RealServer {
  name: Server
  flaws: string[]
  args(file: string): string[]
  configuration(port: number, paste: Paste): string
}

let lab: Lab
let folder: string
let backend: string

const nginx: RealServer = {
  name: 'nginx',
  flaws: [...EVERYWHERE, 'certificate-self-signed', 'tls-deprecated-protocol'],
  args: (file) => ['-e', 'stderr', '-p', folder, '-c', file],
  configuration: (port, paste) => `
    daemon off; master_process off; pid nginx.pid;
    events {}
    http {
      access_log off;
      ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path .;`).join(' ')}
      server {
        listen 127.0.0.1:${port} ssl;
        ${paste(/^certificate-/, 'ssl_certificate own/fullchain.pem; ssl_certificate_key own/privkey.pem;')}
        ${paste(/^tls-(deprecated|13)/, 'ssl_protocols TLSv1 TLSv1.1 TLSv1.2;')}
        ${paste(/^tls-/, 'ssl_ciphers ECDHE-ECDSA-AES128-GCM-SHA256:ECDHE-ECDSA-AES128-SHA:@SECLEVEL=0;')}
        location = /assets/ { root ${folder}; ${paste(/^directory-listing/, 'autoindex on;')} }
        location / { proxy_pass http://${backend}; }
        ${paste(/./)}
      }
    }`,
}

/** It keeps its certificate, since that fix has Caddy ask a public authority for one. */
const caddy: RealServer = {
  name: 'caddy',
  flaws: EVERYWHERE,
  args: (file) => ['run', '--adapter', 'caddyfile', '--config', file],
  configuration: (port, paste) => `{
      admin off
      auto_https off
      ocsp_stapling off
    }
    https://${DOMAIN}:${port} {
      bind 127.0.0.1
      ${paste(
        /^tls-/,
        `tls {
          protocols tls1.2 tls1.2
          ciphers TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256 TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA
        }`,
      ).replace('tls {', 'tls issued/fullchain.pem issued/privkey.pem {')}
      handle /assets/ {
        root * ${folder}
        ${paste(/^directory-listing/, 'file_server browse')}
      }
      reverse_proxy ${backend}
      ${paste(/./)}
    }`,
}

async function install(name: string, { key, cert }: Issued): Promise<void> {
  await mkdir(path.join(folder, name))
  await writeFile(path.join(folder, name, 'privkey.pem'), key)
  await writeFile(path.join(folder, name, 'fullchain.pem'), cert)
}

beforeAll(async () => {
  lab = await startLab()
  await servePolicies(lab)
  lab.dns.add(...zone(DOMAIN), ...hardenedMail(DOMAIN))
  backend = `127.0.0.1:${await lab.listen(createServer(application))}`
  folder = await temporaryFolder()
  await mkdir(path.join(folder, 'assets'))
  await install('own', await selfSigned({ names: [DOMAIN] }))
  await install('issued', await lab.authority.issue({ names: [DOMAIN] }))
})
afterAll(() => Promise.all([lab.close(), rm(folder, { recursive: true })]))

function pasting(findings: Finding[], server: Server, edit: (snippet: string) => string): Paste {
  const left = new Set(findings)
  return (keys, replaced = '') => {
    const snippets = [...left]
      .filter((finding) => keys.test(finding.vuln_id) && left.delete(finding))
      .flatMap((finding) => snippetOf(finding, server) ?? [])
    const text = [...new Set(snippets)].map(edit).join('\n')
    return text.replaceAll('/etc/letsencrypt/live/example.com', 'issued') || replaced
  }
}

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())))
    socket.on('error', () => resolve(false))
  })
}

/** Starts the server with the fixes of `findings` pasted in, and reports on its domain. */
async function scanWith(server: RealServer, findings: Finding[], edit = (text: string) => text) {
  const { name } = server
  const port = await freePort()
  const file = path.join(folder, `${name}.conf`)
  await writeFile(file, server.configuration(port, pasting(findings, name, edit)))
  const env = { NODE_ENV: 'test', HOME: folder } as const
  const child = new Child(name, requireWebServer(name), server.args(file), {
    cwd: folder,
    env,
  })
  await child.ready(() => isListening(port), 30)
  try {
    const result = await runTool(domainReport, `${DOMAIN}:${port}`, { settings: lab.settings })
    const keys = [...new Set(keysAboveInfo(result))]
    return { findings: result.findings, keys, grade: grade(result.findings, result.tests).grade }
  } finally {
    await child.stop('SIGKILL')
  }
}

test.each([nginx, caddy])('pasted into $name, the fixes raise an F to A+', async (server) => {
  const before = await scanWith(server, [])
  expect(before).toMatchObject({ grade: 'F', keys: expect.arrayContaining(server.flaws) })
  const firsts = before.findings.flatMap(({ fixes }) => fixes?.[0]?.target ?? [])
  expect(new Set(firsts)).toEqual(new Set([server.name]))

  // The safe first steps enforce no policy yet, and keep HSTS short.
  const cautious = await scanWith(server, before.findings)
  expect(cautious).toMatchObject({ grade: 'B', keys: ['csp-missing', 'hsts-short'] })
  expect(await scanWith(server, before.findings, secondStep)).toMatchObject({
    grade: 'A+',
    keys: [],
  })
})
