import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import { Icon } from './Icon'
import { Link, type LinkProps } from './Link'

const variants = {
  primary: 'border-transparent bg-action text-on-action shadow-card hover:bg-action/85',
  secondary: 'border-ink/15 bg-raised text-ink shadow-card hover:border-ink/40',
  ghost: 'border-transparent text-ink hover:bg-ink/8',
  danger: 'border-danger/40 text-danger hover:bg-danger/10',
}

const sizes = {
  sm: 'min-h-9 px-3.5 text-sm',
  md: 'min-h-11 px-4.5 text-[0.9375rem]',
  lg: 'min-h-12 px-6 text-base',
}

export interface ButtonLook {
  variant?: keyof typeof variants
  size?: keyof typeof sizes
  className?: string
}

export function buttonClass({ variant = 'primary', size = 'md', className }: ButtonLook): string {
  return clsx(
    'inline-flex items-center justify-center gap-2 rounded-lg border py-1 text-center leading-tight font-medium transition-colors disabled:opacity-50 aria-busy:cursor-progress',
    variants[variant],
    sizes[size],
    className,
  )
}

type ButtonProps = ComponentProps<'button'> & ButtonLook & { loading?: boolean }

/** While loading it ignores presses but stays enabled, so that it keeps the keyboard's focus. */
export function Button({
  variant,
  size,
  className,
  loading,
  onClick,
  children,
  ...button
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      {...button}
      aria-busy={loading || undefined}
      aria-disabled={loading || undefined}
      onClick={loading ? (event) => event.preventDefault() : onClick}
      className={buttonClass({ variant, size, className })}
    >
      {loading && <Icon name="spinner" className="size-4 animate-spin" />}
      {children}
    </button>
  )
}

export function ButtonLink({
  variant,
  size,
  className,
  ...link
}: LinkProps & ButtonLook): ReactNode {
  return <Link {...link} className={buttonClass({ variant, size, className })} />
}

export function IconButton({
  icon,
  label,
  className,
  ...button
}: ComponentProps<'button'> & {
  icon: ComponentProps<typeof Icon>['name']
  label: string
}): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      {...button}
      className={clsx(
        'grid size-10 shrink-0 place-items-center rounded-lg transition-colors hover:bg-current/10',
        className,
      )}
    >
      <Icon name={icon} className="size-5" />
    </button>
  )
}
