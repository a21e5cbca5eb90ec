import { once } from 'node:events'
import { Agent, get, type IncomingMessage } from 'node:http'

const CONNECTIONS = 32
const SECONDS = 3

/** Bodies are discarded unread. A client that decodes them, as autocannon does, measures itself. */
export async function requestsPerSecond(url: string): Promise<number> {
  const agent = new Agent({ keepAlive: true })
  const options = { agent, headers: { 'accept-encoding': 'gzip' } }
  const end = performance.now() + SECONDS * 1000
  let answered = 0

  async function connection(): Promise<void> {
    while (performance.now() < end) {
      const response = await new Promise<IncomingMessage>((resolve, reject) =>
        get(url, options, resolve).on('error', reject),
      )
      if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}.`)
      await once(response.resume(), 'end')
      answered++
    }
  }

  await Promise.all(Array.from({ length: CONNECTIONS }, connection)).finally(() => agent.destroy())
  return answered / SECONDS
}
