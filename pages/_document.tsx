import { Head, Html, Main, NextScript } from 'next/document'
import type { ReactNode } from 'react'

// It blocks on purpose: a dismissed banner must be hidden before the first paint.
const hideDismissedBanners = { src: '/banners.js' }

export default function Document(): ReactNode {
  return (
    <Html lang="en">
      <Head>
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
