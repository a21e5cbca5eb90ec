import config from '@payload-config'
import { generatePageMetadata, RootPage } from '@payloadcms/next/views'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { importMap } from '@/app/(payload)/admin/importMap.js'

interface Props {
  params: Promise<{ segments: string[] }>
  searchParams: Promise<Record<string, string | string[]>>
}

export function generateMetadata(props: Props): Promise<Metadata> {
  return generatePageMetadata({ config, ...props })
}

export default function AdminPage(props: Props): Promise<ReactNode> {
  return RootPage({ config, importMap, ...props })
}
