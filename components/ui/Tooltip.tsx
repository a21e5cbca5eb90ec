import { createContext, type ReactElement, type ReactNode, use, useEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { reportError } from '@/lib/telemetry/report'
import type * as Live from './LiveTooltip'

const LiveContext = createContext<typeof Live | null>(null)

/**
 * Tooltips that share one opening delay. The library loads at the visitor's first move, and what is
 * inside is then mounted anew: keep state outside, and give each trigger an id to keep its focus.
 */
export function TooltipGroup({ children }: { children: ReactNode }): ReactNode {
  const [live, setLive] = useState<typeof Live | null>(null)

  useEffect(() => {
    const listening = new AbortController()
    function load(): void {
      listening.abort()
      import('./LiveTooltip').then((loaded) => {
        const focused = document.activeElement?.id
        flushSync(() => setLive(loaded))
        if (focused) document.getElementById(focused)?.focus()
      }, reportError)
    }
    for (const type of ['pointermove', 'pointerdown', 'keydown']) {
      window.addEventListener(type, load, { signal: listening.signal })
    }
    return () => listening.abort()
  }, [])

  if (!live) return children
  return (
    <LiveContext value={live}>
      <live.Provider>{children}</live.Provider>
    </LiveContext>
  )
}

/** Explains its child, a button. It must be inside a `TooltipGroup`. */
export function Tooltip({ text, children }: { text: string; children: ReactElement }): ReactNode {
  const live = use(LiveContext)
  return live ? <live.LiveTooltip text={text}>{children}</live.LiveTooltip> : children
}
