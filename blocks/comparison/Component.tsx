import clsx from 'clsx'
import { type ReactNode, useId } from 'react'
import { Icon } from '@/components/ui/Icon'
import { InlineText } from '@/components/ui/PlainText'
import { Section } from '@/components/ui/Section'
import { Tooltip, TooltipGroup } from '@/components/ui/Tooltip'
import type { BlockProps } from '@/lib/content/blocks/types'

function Value({ value }: { value: string }): ReactNode {
  const answer = value.toLowerCase()
  if (answer !== 'yes' && answer !== 'no') return <InlineText text={value} />
  return (
    <>
      <Icon
        name={answer === 'yes' ? 'check' : 'minus'}
        className={clsx('inline size-5', answer === 'yes' ? 'text-accent' : 'text-line-strong')}
      />
      <span className="sr-only">{answer === 'yes' ? 'Yes' : 'No'}</span>
    </>
  )
}

function Help({ id, label, help }: { id: string; label: string; help: string }): ReactNode {
  return (
    <Tooltip text={help}>
      <button
        id={id}
        type="button"
        aria-label={`About ${label}`}
        className="ml-1 inline-grid size-6 place-items-center rounded-full align-top text-muted hover:text-ink"
      >
        <Icon name="info" />
      </button>
    </Tooltip>
  )
}

const LONG_CELL = 32

export function Comparison({ block }: BlockProps<'comparison'>): ReactNode {
  const id = useId()
  const { columns, groups } = block
  const wordy = groups.some(({ rows }) =>
    rows.some(({ cells }) => cells.some((cell) => cell.length > LONG_CELL)),
  )
  const cellClass = (column: number): string =>
    clsx(
      'px-4 py-3.5 sm:px-5',
      wordy ? 'min-w-60' : 'min-w-28 text-center',
      columns[column]?.highlighted && 'bg-signal/8',
    )

  return (
    <Section block={block}>
      <div
        role="region"
        aria-label={`Table: ${block.heading || block.rowsTitle}`}
        tabIndex={0}
        className="relative overflow-x-auto rounded-2xl border bg-raised shadow-card"
      >
        <TooltipGroup>
          <table className="w-full text-left text-sm leading-6 sm:text-[0.9375rem]">
            <thead>
              <tr className="*:py-5">
                <th scope="col" className="px-4 eyebrow text-muted sm:px-6">
                  {block.rowsTitle}
                </th>
                {columns.map(({ title }, column) => (
                  <th
                    key={column}
                    scope="col"
                    className={clsx(cellClass(column), 'text-base font-semibold')}
                  >
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            {groups.map(({ title, rows }, group) => (
              <tbody key={group} className="*:border-t">
                {title && (
                  <tr>
                    <th
                      scope="rowgroup"
                      colSpan={columns.length + 1}
                      className="bg-sunken px-4 py-3 eyebrow sm:px-6"
                    >
                      {title}
                    </th>
                  </tr>
                )}
                {rows.map(({ label, help, cells }, row) => (
                  <tr key={row} className="align-top">
                    <th
                      scope="row"
                      className={clsx(
                        'min-w-36 px-4 py-3.5 font-medium sm:px-6',
                        !wordy && 'sticky left-0 bg-raised',
                      )}
                    >
                      <InlineText text={label} />
                      {help && <Help id={`${id}-${group}-${row}`} label={label} help={help} />}
                    </th>
                    {cells.map((value, column) => (
                      <td key={column} className={clsx(cellClass(column), 'text-body')}>
                        <Value value={value} />
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            ))}
          </table>
        </TooltipGroup>
      </div>
    </Section>
  )
}
