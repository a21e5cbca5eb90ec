import { Head, Html, Main, NextScript } from 'next/document'
import type { ReactNode } from 'react'
import inter from '@/styles/fonts/inter.woff2'
import mono from '@/styles/fonts/jetbrains-mono.woff2'

// It blocks on purpose: a dismissed banner must be hidden before the first paint.
const hideDismissedBanners = { src: '/banners.js' }

export default function Document(): ReactNode {
  return (
    <Html lang="en">
      <Head>
        {[inter, mono].map((font) => (
          <link key={font} rel="preload" href={font} as="font" type="font/woff2" crossOrigin="" />
        ))}
        <link rel="icon" href="/favicon.svg" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <meta name="theme-color" content="#060d1f" />
        <script {...hideDismissedBanners} />
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  )
}
