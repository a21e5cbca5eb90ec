import { type ComponentType, lazy, type ReactNode } from 'react'
import { Banner } from '@/components/site/Banner'
import { Footer } from '@/components/site/Footer'
import { Header } from '@/components/site/Header'
import { Logo } from '@/components/site/Logo'
import { Container } from '@/components/ui/Container'
import type { LayoutName } from '@/lib/content/options'
import { type LayoutProps, Main } from './Main'

const layouts: Record<LayoutName, ComponentType<LayoutProps>> = {
  blank: lazy(async () => ({ default: (await import('./BlankLayout')).BlankLayout })),
  blog: lazy(async () => ({ default: (await import('./BlogLayout')).BlogLayout })),
  default: lazy(async () => ({ default: (await import('./DefaultLayout')).DefaultLayout })),
  documentation: lazy(async () => ({
    default: (await import('./DocumentationLayout')).DocumentationLayout,
  })),
  events: lazy(async () => ({ default: (await import('./EventsLayout')).EventsLayout })),
  hero: lazy(async () => ({ default: (await import('./HeroLayout')).HeroLayout })),
  scans: lazy(async () => ({ default: (await import('./ScansLayout')).ScansLayout })),
  services: lazy(async () => ({ default: (await import('./ServicesLayout')).ServicesLayout })),
  tools: lazy(async () => ({ default: (await import('./ToolsLayout')).ToolsLayout })),
  'tools-documentation': lazy(async () => ({
    default: (await import('./ToolsDocumentationLayout')).ToolsDocumentationLayout,
  })),
  none: Main,
}

/** Everything around a page. The header stays mounted while the layout inside it changes. */
export function Layout({ frame, children }: LayoutProps): ReactNode {
  const Chosen = layouts[frame.layout]
  const blank = frame.layout === 'blank'
  return (
    <div className="flex min-h-dvh flex-col">
      <a
        href="#main"
        className="fixed top-2 left-2 z-70 rounded-lg bg-signal px-4 py-2.5 font-medium text-navy-950 not-focus:-translate-y-20"
      >
        Skip to content
      </a>
      {frame.siteBanner && <Banner kind="site" banner={frame.siteBanner} />}
      {blank ? (
        <header className="theme-dark border-b bg-surface">
          <Container className="flex h-16 items-center">
            <Logo site={frame.site} />
          </Container>
        </header>
      ) : (
        <Header frame={frame} />
      )}
      {frame.pageBanner && <Banner kind="page" banner={frame.pageBanner} />}
      <Chosen frame={frame}>{children}</Chosen>
      <Footer site={frame.site} slim={blank} shield={frame.hideShield !== 'fully'} />
    </div>
  )
}
