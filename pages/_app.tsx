import '@/styles/site.css'
import type { AppProps } from 'next/app'
import type { ReactNode } from 'react'
import { Layout } from '@/components/layouts/Layout'
import { ScanFollowerGate } from '@/components/scan/ScanFollowerGate'
import { ProgressBar } from '@/components/site/ProgressBar'
import { SeoHead } from '@/components/site/SeoHead'
import { SiteDialogs } from '@/components/site/SiteDialogs'
import type { Frame } from '@/lib/content/types'
import { useBuildUpdates } from '@/lib/navigation/use-build-updates'

/** Error pages have no frame: they must draw without the CMS. */
export default function App({ Component, pageProps }: AppProps<{ frame?: Frame }>): ReactNode {
  useBuildUpdates()
  const { frame } = pageProps
  if (!frame) return <Component {...pageProps} />
  return (
    <>
      <SeoHead frame={frame} />
      <ProgressBar />
      <Layout frame={frame}>
        <Component key={frame.path} {...pageProps} />
      </Layout>
      <SiteDialogs />
      <ScanFollowerGate />
    </>
  )
}
