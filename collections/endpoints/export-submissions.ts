import { stringify } from 'csv-stringify/sync'
import { type Endpoint, Forbidden, type Payload } from 'payload'
import { isEditor } from '@/lib/roles'

const BATCH = 500
const columns = [
  { key: 'createdAt', header: 'Received (UTC)' },
  { key: 'form', header: 'Form' },
  { key: 'name', header: 'Name' },
  { key: 'email', header: 'Email' },
  { key: 'company', header: 'Company' },
  { key: 'typeOfTesting', header: 'Type of testing' },
  { key: 'assessmentType', header: 'Assessment type' },
  { key: 'webinar.title', header: 'Webinar' },
  { key: 'message', header: 'Message' },
  { key: 'handled', header: 'Handled' },
]

async function* csvParts(payload: Payload): AsyncGenerator<Buffer> {
  let lastId: number | undefined = 0
  while (lastId !== undefined) {
    const isFirst = lastId === 0
    const { docs }: { docs: { id: number }[] } = await payload.find({
      collection: 'submissions',
      where: { id: { greater_than: lastId } },
      sort: 'id',
      limit: BATCH,
      pagination: false,
    })
    yield Buffer.from(
      stringify(docs, {
        columns,
        header: isFirst,
        // Without it, Excel reads UTF-8 as the system's code page.
        bom: isFirst,
        quoted: true,
        escape_formulas: true,
        record_delimiter: 'windows',
        cast: { boolean: (value) => (value ? 'yes' : 'no') },
      }),
    )
    lastId = docs.at(BATCH - 1)?.id
  }
}

export const exportSubmissionsEndpoint: Endpoint = {
  path: '/export',
  method: 'get',
  handler: ({ payload, user, t }) => {
    if (!isEditor(user)) throw new Forbidden(t)
    const parts = csvParts(payload)
    const body = new ReadableStream<Buffer>({
      async pull(controller) {
        const { done, value } = await parts.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
    })
    return new Response(body, {
      headers: {
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': 'attachment; filename="submissions.csv"',
        'Cache-Control': 'no-store',
      },
    })
  },
}
