import * as Radix from '@radix-ui/react-tooltip'
import { type MouseEvent, type ReactNode, useState } from 'react'

export function Provider({ children }: { children: ReactNode }): ReactNode {
  return (
    <Radix.Provider delayDuration={700} skipDelayDuration={300}>
      {children}
    </Radix.Provider>
  )
}

export function LiveTooltip({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false)

  // Touch has no hover, so a press opens the tooltip where Radix would close it.
  function openOnPress(event: MouseEvent): void {
    event.preventDefault()
    setOpen(true)
  }

  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild onClick={openOnPress}>
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          sideOffset={6}
          collisionPadding={10}
          className="z-60 max-w-72 rounded-lg bg-navy-800 px-3 py-2 text-sm text-white shadow-lift"
        >
          {text}
          <Radix.Arrow className="fill-navy-800" />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
