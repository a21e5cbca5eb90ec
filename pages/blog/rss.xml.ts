import { listCards } from '@/lib/content/cards'
import { getSections } from '@/lib/content/settings'
import { getSite } from '@/lib/content/site'
import { fileRoute } from '@/lib/feeds/file-route'
import { RSS_TYPE, toRss } from '@/lib/feeds/rss'

export { NoPage as default } from '@/components/site/NoPage'

export const getServerSideProps = fileRoute(RSS_TYPE, async () => {
  const [site, { blog }, items] = await Promise.all([
    getSite(),
    getSections(),
    listCards('posts', { limit: 30 }),
  ])
  return toRss(site, { title: 'Blog', description: blog.description, path: '/blog', items })
})
