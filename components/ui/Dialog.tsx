import { DialogBackdrop, DialogPanel, DialogTitle, Dialog as Modal } from '@headlessui/react'
import type { ReactNode } from 'react'
import { IconButton } from './Button'
import { mergeClasses } from './merge-classes'

interface DialogProps {
  open: boolean
  onClose: () => void
  title: string
  /** Leaves the title to screen readers, and the close button to the content. */
  bare?: boolean
  className?: string
  children: ReactNode
}

/** Brings Headless UI with it: load the component that uses it on demand. */
export function Dialog({
  open,
  onClose,
  title,
  bare,
  className,
  children,
}: DialogProps): ReactNode {
  return (
    <Modal open={open} onClose={onClose} className="fixed inset-0 z-50">
      <DialogBackdrop className="fixed inset-0 bg-navy-950/70 backdrop-blur-sm" />
      <div className="fixed inset-0 overflow-y-auto p-3 sm:px-6 sm:pt-[10vh]">
        <DialogPanel
          className={mergeClasses(
            'theme-light relative mx-auto w-full max-w-xl animate-enter rounded-2xl border bg-raised p-5 shadow-float sm:p-8',
            className,
          )}
        >
          <DialogTitle
            className={bare ? 'sr-only' : 'mb-2 pr-10 text-2xl font-semibold tracking-tight'}
          >
            {title}
          </DialogTitle>
          {children}
          {!bare && (
            <IconButton
              icon="close"
              label="Close"
              onClick={onClose}
              className="absolute top-4 right-4 text-muted"
            />
          )}
        </DialogPanel>
      </div>
    </Modal>
  )
}
