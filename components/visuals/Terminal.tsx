import type { ReactNode } from 'react'
import { Window } from './Window'

function Line({ text }: { text: string }): ReactNode {
  if (text.trimStart().startsWith('#')) return <span className="t-comment">{text}</span>
  const prompt = text.startsWith('$ ')
  const parts = (prompt ? text.slice(1) : text).split(/("[^"]*"|'[^']*')/)
  return (
    <span className={prompt ? 'text-ink' : undefined}>
      {prompt && <span className="text-signal select-none">$</span>}
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span
            key={index}
            className={parts[index + 1]?.startsWith(':') ? 't-function' : 't-string'}
          >
            {part}
          </span>
        ),
      )}
    </span>
  )
}

export function Terminal({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Window title={title || 'Terminal'}>
      <pre
        tabIndex={0}
        className="overflow-x-auto p-5 text-xs leading-6 text-body -outline-offset-4 @lg:text-[0.8125rem]"
      >
        {text
          .trimEnd()
          .split('\n')
          .map((line, index) => (
            <span key={index} className="block min-h-6">
              <Line text={line} />
            </span>
          ))}
      </pre>
    </Window>
  )
}
