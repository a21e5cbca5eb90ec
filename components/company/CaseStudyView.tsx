import type { ReactNode } from 'react'
import { ArticleColumns } from '@/components/articles/ArticleColumns'
import { Facts } from '@/components/articles/Facts'
import { MoreCards } from '@/components/articles/MoreCards'
import { Card } from '@/components/ui/Card'
import { PageHeader } from '@/components/ui/PageHeader'
import { Prose } from '@/components/ui/Prose'
import type { CaseStudyContent } from '@/lib/content/case-studies'

export function CaseStudyView({ study }: { study: CaseStudyContent }): ReactNode {
  return (
    <>
      <PageHeader crumbs={study.parents} title={study.title} lead={study.summary}>
        <dl className="grid grid-cols-1 gap-4 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
          {study.results.map(({ value, label }) => (
            <Card key={label} className="flex flex-col-reverse justify-end gap-1 p-5">
              <dt className="text-sm text-muted">{label}</dt>
              <dd className="text-3xl font-semibold tracking-tight text-accent">{value}</dd>
            </Card>
          ))}
        </dl>
      </PageHeader>
      <ArticleColumns
        side={
          <Card className="p-6">
            <Facts facts={study.facts} />
            {study.quote && (
              <figure className="border-t pt-5">
                <blockquote className="text-lg leading-7">“{study.quote.text}”</blockquote>
                <figcaption className="mt-3 text-sm text-muted">{study.quote.source}</figcaption>
              </figure>
            )}
          </Card>
        }
      >
        <Prose html={study.bodyHtml} />
      </ArticleColumns>
      <MoreCards title="More case studies" cards={study.others} />
    </>
  )
}
