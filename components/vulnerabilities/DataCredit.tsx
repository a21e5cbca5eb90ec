import type { ReactNode } from 'react'
import { CVE_NOTICE } from '@/lib/vulnerabilities/credit'
import type { Credits } from '@/lib/vulnerabilities/views'

export function DataCredit({ cve, kev, epss }: Credits): ReactNode {
  if (!cve && !kev && !epss) return null
  return (
    <section
      aria-labelledby="data-credit"
      className="mt-14 space-y-2 border-t pt-6 text-xs leading-5 text-muted"
    >
      <h2 id="data-credit" className="text-sm font-semibold text-ink">
        About the data
      </h2>
      {kev && (
        <p>
          Known exploitation is from CISA’s{' '}
          <a className="link" href="https://www.cisa.gov/known-exploited-vulnerabilities-catalog">
            Known Exploited Vulnerabilities catalog
          </a>
          , released under CC0.
        </p>
      )}
      {epss && (
        <p>
          Probabilities of exploitation are from the{' '}
          <a className="link" href="https://www.first.org/epss/">
            Exploit Prediction Scoring System
          </a>{' '}
          by FIRST.
        </p>
      )}
      {cve && (
        <p className="max-w-4xl">
          CVE records are used under the{' '}
          <a className="link" href="https://www.cve.org/Legal/TermsOfUse">
            CVE terms of use
          </a>
          . {CVE_NOTICE}
        </p>
      )}
    </section>
  )
}
