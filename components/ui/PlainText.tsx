import clsx from 'clsx'
import type { ReactNode } from 'react'

/** One line of an editor's plain text, in which `backticks` mark code. */
export function InlineText({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="rounded bg-ink/6 px-1 py-px text-[0.875em] text-ink">
        {part}
      </code>
    ),
  )
}

/** An editor's plain text, in which a blank line starts a paragraph. */
export function PlainText({
  text,
  className,
}: {
  text?: string | null
  className?: string
}): ReactNode {
  if (!text) return null
  return (
    <div className={clsx('space-y-[0.9em]', className)}>
      {text
        .trim()
        .split(/\n\s*\n/)
        .map((paragraph, index) => (
          <p key={index}>
            <InlineText text={paragraph} />
          </p>
        ))}
    </div>
  )
}
