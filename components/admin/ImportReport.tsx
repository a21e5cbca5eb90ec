import { Banner } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { countsByFormat, hasRefusals, headline, outcomes, type Report } from '@/lib/import/report'

export function ImportReport({ report }: { report: Report }): ReactNode {
  const rows = countsByFormat(report)
  return (
    <section aria-label="Report" className="import__report">
      <Banner type={hasRefusals(report) ? 'error' : report.dryRun ? 'info' : 'success'}>
        {headline(report)}
      </Banner>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">entries</th>
              {rows.map(([name]) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {outcomes.map((outcome) => (
              <tr key={outcome}>
                <th scope="row">{outcome}</th>
                {rows.map(([name, counts]) => (
                  <td key={name}>{counts[outcome].toLocaleString('en-US')}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {report.counts.epss?.skipped ? (
        <p className="import__hint">
          EPSS scores are skipped for CVEs that the site does not list.
        </p>
      ) : null}
      <ul>
        {report.notes.map(({ where, outcome, reason }, index) => (
          <li key={index}>
            <strong>{where}</strong>: {outcome}. {reason}
          </li>
        ))}
        {report.omittedNotes > 0 && <li>… and {report.omittedNotes} more.</li>}
      </ul>
    </section>
  )
}
