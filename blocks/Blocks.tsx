import type { ReactNode } from 'react'
import { PageHeader } from '@/components/ui/PageHeader'
import type { BlockView } from '@/lib/content/blocks/types'
import { lazyPart } from '@/lib/navigation/parts'
import { Cta } from './cta/Component'
import { Hero } from './hero/Component'

// Nearly every page has a hero and a call to action. It downloads the others only if it has them.
const Charts = lazyPart('block:chart', async () => (await import('./chart/Component')).Charts)
const Comparison = lazyPart(
  'block:comparison',
  async () => (await import('./comparison/Component')).Comparison,
)
const Faq = lazyPart('block:faq', async () => (await import('./faq/Component')).Faq)
const Features = lazyPart(
  'block:features',
  async () => (await import('./features/Component')).Features,
)
const Figures = lazyPart('block:figures', async () => (await import('./figures/Component')).Figures)
const Form = lazyPart('block:form', async () => (await import('./form/Component')).Form)
const List = lazyPart('block:list', async () => (await import('./list/Component')).List)
const Logos = lazyPart('block:logos', async () => (await import('./logos/Component')).Logos)
const Pricing = lazyPart('block:pricing', async () => (await import('./pricing/Component')).Pricing)
const Quotes = lazyPart('block:quotes', async () => (await import('./quotes/Component')).Quotes)
const ScanFormSection = lazyPart(
  'block:scanForm',
  async () => (await import('./scan-form/Component')).ScanFormSection,
)
const Steps = lazyPart('block:steps', async () => (await import('./steps/Component')).Steps)
const TabbedFeatures = lazyPart(
  'block:tabs',
  async () => (await import('./tabs/Component')).TabbedFeatures,
)
const Team = lazyPart('block:team', async () => (await import('./team/Component')).Team)
const Text = lazyPart('block:text', async () => (await import('./rich-text/Component')).Text)

function Block({ block, holdsTitle }: { block: BlockView; holdsTitle: boolean }): ReactNode {
  switch (block.type) {
    case 'hero':
      return <Hero block={block} holdsTitle={holdsTitle} />
    case 'chart':
      return <Charts block={block} />
    case 'comparison':
      return <Comparison block={block} />
    case 'cta':
      return <Cta block={block} />
    case 'faq':
      return <Faq block={block} />
    case 'features':
      return <Features block={block} />
    case 'figures':
      return <Figures block={block} />
    case 'form':
      return <Form block={block} />
    case 'list':
      return <List block={block} />
    case 'logos':
      return <Logos block={block} />
    case 'pricing':
      return <Pricing block={block} />
    case 'quotes':
      return <Quotes block={block} />
    case 'scanForm':
      return <ScanFormSection block={block} />
    case 'steps':
      return <Steps block={block} />
    case 'tabs':
      return <TabbedFeatures block={block} />
    case 'team':
      return <Team block={block} />
    case 'text':
      return <Text block={block} />
  }
}

/** A page's blocks. The first hero holds the h1; a page without one opens with its `title`. */
export function Blocks({ blocks, title }: { blocks: BlockView[]; title?: string }): ReactNode {
  const firstHero = blocks.findIndex(({ type }) => type === 'hero')
  return (
    <>
      {firstHero < 0 && title && <PageHeader title={title} />}
      {blocks.map((block, index) => (
        <Block key={index} block={block} holdsTitle={index === firstHero} />
      ))}
    </>
  )
}
