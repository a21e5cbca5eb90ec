import type { ReactNode } from 'react'
import { AuthorsView } from '@/components/blog/AuthorsView'
import { BlogHomeView } from '@/components/blog/BlogHomeView'
import { PostListView } from '@/components/blog/PostListView'
import { PostView } from '@/components/blog/PostView'
import { type BlogContent, loadBlog } from '@/lib/content/blog'
import type { PageProps } from '@/lib/content/frame'
import { onFirstVisit, staticPage } from '@/lib/content/static-page'

export const getStaticPaths = onFirstVisit
export const getStaticProps = staticPage('/blog', loadBlog)

export default function BlogRoute({ content }: PageProps<BlogContent>): ReactNode {
  switch (content.view) {
    case 'home':
      return <BlogHomeView home={content.home} />
    case 'post':
      return <PostView post={content.post} />
    case 'list':
      return <PostListView list={content.list} />
    case 'authors':
      return <AuthorsView authors={content.authors} />
  }
}
