import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'

const widths = { narrow: 'max-w-[50rem]', default: 'max-w-[78rem]', wide: 'max-w-[90rem]' }

export function Container({
  width = 'default',
  className,
  ...div
}: ComponentProps<'div'> & { width?: keyof typeof widths }): ReactNode {
  return (
    <div
      {...div}
      className={clsx('relative mx-auto w-full px-5 sm:px-8', widths[width], className)}
    />
  )
}
