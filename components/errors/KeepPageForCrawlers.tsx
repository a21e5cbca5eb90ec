import { Component, type ReactNode } from 'react'
import { isCrawler } from '@/lib/telemetry/crawler'
import { reportError } from '@/lib/telemetry/report'

interface State {
  failure: { error: unknown; html: string } | null
}

/** A crawler that met an error in the browser would index the error page, so it keeps the page it had. */
export class KeepPageForCrawlers extends Component<{ children: ReactNode }, State> {
  override state: State = { failure: null }

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error, html: document.getElementById('__next')?.innerHTML ?? '' } }
  }

  override componentDidCatch(error: unknown): void {
    reportError(error, { crawler: true })
  }

  override render(): ReactNode {
    const { failure } = this.state
    if (!failure) return this.props.children
    if (!isCrawler(navigator.userAgent)) throw failure.error
    return <div dangerouslySetInnerHTML={{ __html: failure.html }} />
  }
}
