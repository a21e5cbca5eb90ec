import Router from 'next/router'
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react'

const DURATION_MS = 2000
/** A navigation quicker than this shows no bar. */
const THROTTLE_MS = 200
const HIDE_DELAY_MS = 500
const RESET_DELAY_MS = 400

const phases = {
  idle: { scale: '0 1', opacity: 0 },
  loading: { scale: '0.9 1', transition: `scale ${DURATION_MS}ms ease-out` },
  done: { scale: '1 1', transition: 'scale 100ms' },
  fading: { scale: '1 1', opacity: 0, transition: `opacity ${RESET_DELAY_MS}ms` },
} satisfies Record<string, CSSProperties>

type Phase = keyof typeof phases

export function ProgressBar(): ReactNode {
  const [phase, setPhase] = useState<Phase>('idle')

  useEffect(() => {
    let timer: number | undefined
    let shown = false
    function after(delay: number, action: () => void): void {
      clearTimeout(timer)
      timer = window.setTimeout(action, delay)
    }
    function start(): void {
      shown = false
      setPhase('idle')
      after(THROTTLE_MS, () => {
        shown = true
        setPhase('loading')
      })
    }
    function finish(): void {
      if (!shown) return clearTimeout(timer)
      setPhase('done')
      after(HIDE_DELAY_MS, () => {
        setPhase('fading')
        after(RESET_DELAY_MS, () => setPhase('idle'))
      })
    }
    const handlers = [
      ['routeChangeStart', start],
      ['routeChangeComplete', finish],
      ['routeChangeError', finish],
    ] as const
    for (const [event, handler] of handlers) Router.events.on(event, handler)
    return () => {
      clearTimeout(timer)
      for (const [event, handler] of handlers) Router.events.off(event, handler)
    }
  }, [])

  return (
    <div
      aria-hidden
      data-progress={phase}
      style={phases[phase]}
      className="pointer-events-none fixed inset-x-0 top-0 z-70 h-[3px] origin-left bg-signal"
    />
  )
}
