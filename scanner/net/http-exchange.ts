import { request, type IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { NetError, socketError } from './errors'
import { ACCEPT_ENCODING, decodeText, readBody } from './http-body'
import { timedOut, type Scope } from './scope'
import type { HttpOptions, HttpResponse, TlsInfo } from './types'

const MAX_HEADER_BYTES = 128 * 1024

export interface HttpTransport {
  scope: Scope
  userAgent: string
  open(
    url: URL,
    servername: string | undefined,
    timeoutMs: number,
  ): Promise<{ socket: Socket; address: string; tls: TlsInfo | null }>
}

/** One request on a connection of its own. */
export async function exchangeHttp(
  { scope, userAgent, open }: HttpTransport,
  url: URL,
  options: HttpOptions,
): Promise<HttpResponse> {
  const { method = 'GET', virtualHost, maxBytes = 1024 * 1024, timeoutMs = 10_000 } = options
  const started = Date.now()
  const deadline = started + timeoutMs
  const { socket, address, tls } = await open(url, virtualHost?.replace(/:\d+$/, ''), timeoutMs)
  try {
    const answered = new Promise<IncomingMessage>((resolve, reject) => {
      request({
        createConnection: () => socket,
        method,
        path: url.pathname + url.search,
        headers: {
          Host: virtualHost ?? url.host,
          'User-Agent': userAgent,
          Accept: 'text/html,application/xhtml+xml,*/*;q=0.8',
          'Accept-Encoding': ACCEPT_ENCODING,
          ...options.headers,
        },
        maxHeaderSize: MAX_HEADER_BYTES,
        // Browsers read sloppy responses too, and nothing can be smuggled into a single exchange.
        insecureHTTPParser: true,
      })
        .on('response', resolve)
        .on('error', (error) => reject(socketError(error, url.host)))
        .on('close', () => reject(new NetError('protocol', `${url.host} sent no HTTP response.`)))
        .end()
    })
    const late = timedOut(url.host, timeoutMs)
    const message = await scope.within(deadline - Date.now(), answered, late)
    const { body, truncated } = await readBody(scope, message, { maxBytes, timeoutMs, deadline })
    const headers = pairs(message.rawHeaders)
    const headerValues = (wanted: string) =>
      headers.filter(([name]) => name === wanted.toLowerCase()).map(([, value]) => value)
    return {
      url,
      address,
      tls,
      status: message.statusCode ?? 0,
      statusText: message.statusMessage ?? '',
      headers,
      headerValues,
      header: (name) => headerValues(name)[0],
      body,
      truncated,
      text: () => decodeText(body, headerValues('content-type').at(-1)),
      redirects: [],
      offsiteRedirect: null,
      elapsedMs: Date.now() - started,
    }
  } finally {
    socket.destroy()
  }
}

function pairs(flat: string[]): [string, string][] {
  return flat.flatMap((name, index): [string, string][] =>
    index % 2 === 0 ? [[name.toLowerCase(), flat[index + 1] ?? '']] : [],
  )
}
