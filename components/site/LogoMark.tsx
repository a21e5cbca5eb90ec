import type { ReactNode } from 'react'

export function LogoMark(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 24 24" className="size-6.5 shrink-0 fill-accent">
      <path d="M12 1 21.5 4.3V10.5H2.5V4.3Z" />
      <path
        d="M2.6 12.5H21.4C21.2 13.9 20.9 15 20.3 16.2H3.7C3.1 15 2.8 13.9 2.6 12.5Z"
        opacity={0.75}
      />
      <path d="M4.9 18.2H19.1C17.5 20.4 15.1 22 12 23 8.9 22 6.5 20.4 4.9 18.2Z" opacity={0.5} />
    </svg>
  )
}
