import type { ReactNode } from 'react'
import { Icon } from './Icon'
import { PlainText } from './PlainText'

export function Accordion({ items }: { items: { question: string; answer: string }[] }): ReactNode {
  return (
    <div className="min-w-0 divide-y border-y">
      {items.map(({ question, answer }, index) => (
        <details key={index} className="group">
          <summary className="flex list-none justify-between gap-6 rounded py-5 text-[1.0625rem] font-medium text-ink hover:text-accent [&::-webkit-details-marker]:hidden">
            <span className="min-w-0">{question}</span>
            <Icon
              name="plus"
              className="mt-0.5 size-5 text-muted transition-transform group-open:rotate-45"
            />
          </summary>
          <PlainText text={answer} className="pb-6 leading-7 text-muted sm:pr-11" />
        </details>
      ))}
    </div>
  )
}
