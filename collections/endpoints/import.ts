import { APIError, type Endpoint, type PayloadRequest } from 'payload'
import { uploadedFiles } from '@/lib/import/uploaded-files'
import { MAX_BYTES, MAX_MEGABYTES, MAX_UPLOAD_FILES } from '@/lib/import/limits'
import { rootCause } from '@/lib/error-code'
import { recordImport } from '@/lib/import/history'
import { parseOldSite } from '@/lib/import/options'
import { ImportRefusal } from '@/lib/import/refusal'
import type { ImportEvent } from '@/lib/import/report'
import { runImport } from '@/lib/import/run'
import { log } from '@/lib/log'
import { isEditor } from '@/lib/roles'

// Without no-transform, compression would hold the progress back until the end.
const headers = {
  'Content-Type': 'application/x-ndjson',
  'Cache-Control': 'no-store, no-transform',
}

/** An upload is held in memory, so each process takes one at a time. */
let isBusy = false

function eventLine(event: ImportEvent): string {
  return `${JSON.stringify(event)}\n`
}

function refuse(status: number, error: string): Response {
  return new Response(eventLine({ error }), { status, headers })
}

async function readUpload(req: PayloadRequest): Promise<Map<string, Uint8Array> | Response> {
  const length = Number(req.headers.get('content-length'))
  if (!length) return refuse(411, 'Send the files as a multipart form with a Content-Length.')
  if (length > MAX_BYTES) return refuse(413, `One upload takes ${MAX_MEGABYTES} MB at most.`)
  let form: FormData | undefined
  try {
    form = await req.formData?.()
  } catch (error) {
    if (!(error instanceof TypeError)) throw error
    return refuse(400, 'The upload is cut short, or is not a multipart form.')
  }
  const files = [...(form?.values() ?? [])].filter((value) => typeof value !== 'string')
  if (files.length > MAX_UPLOAD_FILES)
    return refuse(413, `One upload takes ${MAX_UPLOAD_FILES} files at most.`)

  const contents = new Map<string, Uint8Array>()
  for (const file of files) {
    if (contents.has(file.name))
      return refuse(400, `Two files are named ${file.name}. Upload their folder.`)
    contents.set(file.name, new Uint8Array(await file.arrayBuffer()))
  }
  return contents.size > 0 ? contents : refuse(400, 'The upload holds no file.')
}

function explain(error: unknown): string {
  if (error instanceof ImportRefusal) return error.message
  log.error({ err: rootCause(error) }, 'An import failed')
  const cause =
    error instanceof APIError && error.isPublic
      ? `. ${error.message}`
      : ' on a server error, which is in the log.'
  return `The import stopped${cause} Import again to finish it.`
}

/** The import runs to its end even if the editor leaves the page. */
function streamImport(req: PayloadRequest, contents: Map<string, Uint8Array>): Response {
  let isHeard = true
  const isOn = (name: string): boolean => !['false', '0', null].includes(req.searchParams.get(name))
  const events = new ReadableStream<string>({
    async start(controller) {
      const send = (event: ImportEvent): void => {
        if (isHeard) controller.enqueue(eventLine(event))
      }
      try {
        const report = await runImport(uploadedFiles(contents), {
          payload: req.payload,
          dryRun: isOn('dryRun'),
          fetchImages: isOn('fetchImages'),
          oldSite: parseOldSite(req.searchParams.get('oldSite')),
          user: req.user ?? undefined,
          onProgress: (progress) => send({ progress }),
        })
        const names = new Set([...contents.keys()].map((name) => name.replace(/\/.*/, '')))
        await recordImport(req, [...names], report)
        send({ report })
      } catch (error) {
        send({ error: explain(error) })
      } finally {
        isBusy = false
      }
      if (isHeard) controller.close()
    },
    cancel() {
      isHeard = false
    },
  })
  return new Response(events.pipeThrough(new TextEncoderStream()), { headers })
}

async function handleImport(req: PayloadRequest): Promise<Response> {
  if (!req.user) return refuse(401, 'Log in to import.')
  if (!isEditor(req.user)) return refuse(403, 'Only editors and admins can import.')
  if (isBusy) return refuse(429, 'Another import is running. Try again when it has ended.')
  isBusy = true
  let upload: Map<string, Uint8Array> | Response | undefined
  try {
    upload = await readUpload(req)
  } finally {
    isBusy = upload instanceof Map
  }
  return upload instanceof Map ? streamImport(req, upload) : upload
}

export const importEndpoints: Endpoint[] = [
  { path: '/import', method: 'post', handler: handleImport },
]
