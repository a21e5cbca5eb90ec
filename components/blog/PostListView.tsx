import type { ReactNode } from 'react'
import { Avatar } from '@/components/ui/Avatar'
import { EmptyState } from '@/components/ui/EmptyState'
import { PageHeader } from '@/components/ui/PageHeader'
import type { PostList } from '@/lib/content/blog-lists'
import { pageHref } from './page-href'
import { PostResults } from './PostResults'

export function PostListView({ list }: { list: PostList }): ReactNode {
  const { author, posts } = list
  return (
    <>
      <PageHeader
        eyebrow={
          <>
            {author && (
              <Avatar name={author.name} image={author.photo} className="size-14 text-lg" />
            )}
            {list.eyebrow} · {posts.total} {posts.total === 1 ? 'article' : 'articles'}
          </>
        }
        title={list.title}
        lead={list.description}
      />
      <PostResults
        posts={posts}
        categories={list.categories}
        path={list.path}
        hrefFor={pageHref(list.path)}
        empty={
          <EmptyState icon="book" title="No articles here yet">
            Try one of the categories.
          </EmptyState>
        }
      />
    </>
  )
}
