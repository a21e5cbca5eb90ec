import { sitemapRoute } from '@/lib/content/sitemaps'

export { NoPage as default } from '@/components/site/NoPage'

export const getServerSideProps = sitemapRoute('blog')
