import './staff.css'
import { Gutter, Link, SetDocumentStepNav } from '@payloadcms/ui'
import { notFound } from 'next/navigation'
import type { DocumentViewServerProps, JsonObject, TypeWithVersion } from 'payload'
import type { ReactNode } from 'react'
import { LocalTime } from '@/components/admin/LocalTime'

type Version = TypeWithVersion<JsonObject> & { autosave?: boolean }
type AdminPage = DocumentViewServerProps['initPageResult']

async function listVersions({
  collectionConfig,
  docID,
  globalConfig,
  req,
}: AdminPage): Promise<Version[]> {
  const query = {
    select: {
      autosave: true,
      updatedAt: true,
      version: { _status: true, changedBy: true },
    } as const,
    sort: '-updatedAt',
    pagination: false,
    depth: 0,
    overrideAccess: false,
    req,
  }
  if (globalConfig) {
    return (await req.payload.findGlobalVersions({ ...query, slug: globalConfig.slug })).docs
  }
  if (!collectionConfig) notFound()
  const where = { parent: { equals: docID } }
  return (await req.payload.findVersions({ ...query, where, collection: collectionConfig.slug }))
    .docs
}

function statusOf({ autosave, version }: Version, isLive: boolean): string {
  if (isLive) return 'Currently Published'
  if (version._status === 'published') return 'Previously Published'
  if (version._status === 'draft') return autosave ? 'Draft, saved while typing' : 'Draft'
  return 'Saved'
}

/** In place of Payload's list, which cannot say who saved a version. */
export async function Versions(props: DocumentViewServerProps): Promise<ReactNode> {
  const { hasPublishedDoc, initPageResult: page, routeSegments } = props
  const { collectionConfig, docID, globalConfig } = page
  const versions = await listVersions(page)
  const live = globalConfig
    ? versions[0]
    : hasPublishedDoc && versions.find(({ version }) => version._status === 'published')
  return (
    <Gutter className="staff-versions">
      <SetDocumentStepNav
        collectionSlug={collectionConfig?.slug}
        globalSlug={globalConfig?.slug}
        globalLabel={globalConfig?.label}
        id={docID}
        isTrashed={routeSegments.includes('trash')}
        pluralLabel={collectionConfig?.labels.plural}
        useAsTitle={collectionConfig?.admin.useAsTitle}
        view="Versions"
      />
      {versions.length === 0 ? (
        <p>No version has been saved yet.</p>
      ) : (
        <div className="table">
          <table cellPadding={0} cellSpacing={0}>
            <thead>
              <tr>
                <th>Saved</th>
                <th>By</th>
                <th>Status</th>
              </tr>
            </thead>
            <tbody>
              {versions.map((one) => (
                <tr key={one.id}>
                  <td className="cell-updatedAt">
                    <Link href={`/admin/${routeSegments.join('/')}/${one.id}`} prefetch={false}>
                      <LocalTime time={one.updatedAt} />
                    </Link>
                  </td>
                  <td>{one.version.changedBy ?? 'Not recorded'}</td>
                  <td>{statusOf(one, one === live)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Gutter>
  )
}
