import { startSite, type TestSite } from './site'
import { type Snapshot, takeSnapshot } from './snapshot'

type Settings = Record<string, string>

interface Entry {
  site: TestSite
  snapshot: Snapshot | undefined
  /** The test or file whose changes the site holds. */
  owner: string
}

const DEFAULT_KEY = JSON.stringify({})

/** One worker's sites: the one with default settings, and the last one with other settings. */
export class SitePool {
  private readonly entries = new Map<string, Entry>()

  /** A site that holds the starter content, and no changes but those that `owner` has made. */
  async siteFor(owner: string, settings: Settings): Promise<TestSite> {
    const key = JSON.stringify(settings)
    for (const other of this.entries.keys()) {
      if (other !== key && other !== DEFAULT_KEY) await this.discard(other)
    }

    const entry = this.entries.get(key)
    if (entry && (entry.owner === owner || (await entry.snapshot?.restore()))) {
      entry.owner = owner
      return entry.site
    }

    await this.discard(key)
    // Behind a proxy, the site counts its rate limits by the address that each test gives.
    const site = await startSite({
      env: { TRUST_PROXY: '1', OUTBOUND_ALLOW_CIDRS: '127.0.0.1', ...settings },
    })
    const started: Entry = { site, owner, snapshot: undefined }
    this.entries.set(key, started)
    if (!settings.DATABASE_URL && !settings.DATA_DIR) started.snapshot = await takeSnapshot(site)
    return site
  }

  async stop(): Promise<void> {
    for (const key of this.entries.keys()) await this.discard(key)
  }

  private async discard(key: string): Promise<void> {
    const entry = this.entries.get(key)
    await entry?.snapshot?.close()
    await entry?.site.stop()
    this.entries.delete(key)
  }
}
