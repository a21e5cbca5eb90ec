import { DefaultTemplate } from '@payloadcms/next/templates'
import { Gutter } from '@payloadcms/ui'
import { redirect } from 'next/navigation'
import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'
import { MAX_MEGABYTES } from '@/lib/import/limits'
import { isEditor } from '@/lib/roles'
import { ImportForm } from './ImportForm'

function Formats(): ReactNode {
  return (
    <ul className="import__formats">
      <li>
        <strong>Vulnerabilities:</strong> CISA’s KEV catalogue as JSON or CSV, CVE JSON 5 records,
        and EPSS scores as CSV or gzip. They are merged by CVE id.
      </li>
      <li>
        <strong>Posts and docs:</strong> Markdown with front matter. Add its images, or choose the
        whole folder.
      </li>
      <li>
        What an editor has written is never replaced. One upload takes up to {MAX_MEGABYTES} MB.
      </li>
    </ul>
  )
}

export function ImportView({
  initPageResult,
  params,
  searchParams,
}: AdminViewServerProps): ReactNode {
  const { req, permissions, visibleEntities } = initPageResult
  if (!req.user) redirect('/admin/login?redirect=%2Fadmin%2Fimport')
  return (
    <DefaultTemplate
      i18n={req.i18n}
      params={params}
      payload={req.payload}
      permissions={permissions}
      req={req}
      searchParams={searchParams}
      user={req.user}
      visibleEntities={visibleEntities}
    >
      <Gutter>
        <h1>Import</h1>
        {isEditor(req.user) ? (
          <>
            <Formats />
            <ImportForm />
          </>
        ) : (
          <p>Only editors and admins can import.</p>
        )}
      </Gutter>
    </DefaultTemplate>
  )
}
