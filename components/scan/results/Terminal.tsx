import { type ReactNode, useMemo } from 'react'
import { Card } from '@/components/ui/Card'
import { Icon } from '@/components/ui/Icon'
import { countOf } from '@/lib/scan/format'

const LINES_PER_BLOCK = 100

export function Terminal({ lines }: { lines: string[] }): ReactNode {
  // The browser lays out only the blocks in sight, while its own search still finds every line.
  const blocks = useMemo(
    () =>
      Array.from({ length: Math.ceil(lines.length / LINES_PER_BLOCK) }, (_, index) =>
        lines.slice(index * LINES_PER_BLOCK, (index + 1) * LINES_PER_BLOCK),
      ),
    [lines],
  )
  return (
    <Card className="theme-dark overflow-hidden">
      <p className="flex items-center gap-2 border-b px-5 py-3 font-mono text-xs text-muted">
        <Icon name="terminal" />
        {countOf(lines.length, 'line')}
      </p>
      <pre
        role="group"
        aria-label="Raw output"
        tabIndex={0}
        className="max-h-[70vh] overflow-y-auto bg-surface p-5 text-[0.8125rem] leading-6 wrap-anywhere whitespace-pre-wrap text-body -outline-offset-2"
      >
        {blocks.map((block, index) => (
          <samp
            key={index}
            style={{ containIntrinsicBlockSize: `auto ${block.length}lh` }}
            className="block [content-visibility:auto]"
          >
            {`${block.join('\n')}\n`}
          </samp>
        ))}
      </pre>
    </Card>
  )
}
