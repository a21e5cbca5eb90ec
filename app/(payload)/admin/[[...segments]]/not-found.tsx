import config from '@payload-config'
import { NotFoundPage } from '@payloadcms/next/views'
import type { ReactNode } from 'react'
import { importMap } from '@/app/(payload)/admin/importMap.js'

type Props = Pick<Parameters<typeof NotFoundPage>[0], 'params' | 'searchParams'>

export default function AdminNotFound(props: Props): Promise<ReactNode> {
  return NotFoundPage({ config, importMap, ...props })
}
