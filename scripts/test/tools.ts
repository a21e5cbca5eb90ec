import { findChromium, findOnPath } from '@/scripts/chromium'
import { CommandError } from '@/server/command-error'
import { findInstallations } from '@/server/database/binaries'
import { shell } from './shell'
import { findWebServer, unpackWebServers, WEB_SERVERS } from './web-servers'

/** The programs that the tests need, by their Debian package. */
const TOOLS: Record<string, () => unknown> = {
  postgresql: () => findInstallations()[0],
  'chromium-headless-shell': findChromium,
  'poppler-utils': () => findOnPath('pdftotext'),
  iproute2: () => process.platform !== 'linux' || findOnPath('ip'),
  'iputils-ping': () => findOnPath('ping'),
  openssl: () => findOnPath('openssl'),
  curl: () => findOnPath('curl'),
  jq: () => findOnPath('jq'),
  git: () => findOnPath('git'),
  nginx: () => findWebServer('nginx'),
  caddy: () => findWebServer('caddy'),
}

/** Installs what is missing: through apt for root, and otherwise what needs no privileges. */
export async function installTestTools(): Promise<void> {
  if (missing().length > 0 && process.getuid?.() === 0 && findOnPath('apt-get')) {
    console.log(`Installing ${missing().join(' ')}`)
    const servers = missing().filter((name) => WEB_SERVERS.includes(name))
    const names = missing()
      .filter((name) => !WEB_SERVERS.includes(name))
      .join(' ')
    await shell(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${names}`, {
      DEBIAN_FRONTEND: 'noninteractive',
    })
    await unpackWebServers(servers)
  }
  if (!findChromium()) await shell('npx playwright install --no-shell chromium')
  if (missing().length > 0) {
    throw new CommandError(
      `Install what the tests still need, on Debian or Ubuntu with: sudo apt-get install ${missing().join(' ')}`,
    )
  }
}

function missing(): string[] {
  return Object.entries(TOOLS).flatMap(([name, find]) => (find() ? [] : [name]))
}
