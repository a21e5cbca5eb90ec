import type { ReactNode } from 'react'
import { Button } from '@/components/ui/Button'
import { Icon } from '@/components/ui/Icon'
import type { Format } from '@/lib/scan/export/formats'
import type { Action } from '@/lib/scan/hooks/use-action'

interface DownloadsProps {
  formats: Format[]
  download: Action<Format>
}

export function Downloads({ formats, download: { run, pending } }: DownloadsProps): ReactNode {
  const dataFormats = formats.filter((format) => format !== 'pdf')
  return (
    <>
      {dataFormats.length > 0 && (
        <div className="flex divide-x divide-ink/15 rounded-lg border border-ink/15 bg-raised max-sm:order-last max-sm:w-full">
          {dataFormats.map((format) => (
            <button
              key={format}
              type="button"
              aria-label={`Download ${format.toUpperCase()}`}
              aria-busy={pending === format}
              onClick={() => pending !== format && run(format)}
              className="min-h-10.5 flex-1 px-3.5 font-mono text-[0.8125rem] text-body transition-colors first:rounded-l-lg last:rounded-r-lg hover:bg-ink/8 hover:text-ink aria-busy:cursor-progress"
            >
              {format.toUpperCase()}
            </button>
          ))}
        </div>
      )}
      {formats.includes('pdf') && (
        <Button className="max-sm:flex-1" loading={pending === 'pdf'} onClick={() => run('pdf')}>
          {pending !== 'pdf' && <Icon name="download" />}
          Download PDF
        </Button>
      )}
    </>
  )
}
