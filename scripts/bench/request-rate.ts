import { connect } from 'node:net'

const CONNECTIONS = 32
const SECONDS = 3

/** Repeats one request on one connection until `end`, and gives the number of answers. */
async function repeat({ hostname, port, host, pathname }: URL, end: number): Promise<number> {
  const request = `GET ${pathname} HTTP/1.1\r\nHost: ${host}\r\nAccept-Encoding: gzip\r\n\r\n`
  const socket = connect({ host: hostname, port: Number(port), noDelay: true })
  let answered = 0
  let missing = 0
  socket.write(request)
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('close', () => resolve(answered))
    socket.on('data', (chunk: Buffer) => {
      if (missing === 0) {
        const head = chunk.toString('latin1', 0, chunk.indexOf('\r\n\r\n') + 4)
        const length = /^HTTP\/1\.1 200 .*\ncontent-length: (\d+)/is.exec(head)?.[1]
        if (!length) return socket.destroy(new Error(`${pathname} is not served from the cache.`))
        missing = head.length + Number(length)
      }
      missing -= chunk.length
      if (missing > 0) return
      answered++
      if (performance.now() < end) socket.write(request)
      else socket.destroy()
    })
  })
}

/** Bytes are only counted: a client that parses them, as autocannon does, is slower than the site. */
export async function requestsPerSecond(url: string): Promise<number> {
  // The first answers fill the site's caches.
  for (let warming = 0; warming < 3; warming++)
    await (await fetch(url, { headers: { 'accept-encoding': 'gzip' } })).arrayBuffer()
  const end = performance.now() + SECONDS * 1000
  const counts = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => repeat(new URL(url), end)),
  )
  return counts.reduce((sum, count) => sum + count) / SECONDS
}
