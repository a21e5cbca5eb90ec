/** True for a path that the router can show: not the admin, the API, a feed or another file. */
export function isPageHref(href: string): boolean {
  const path = href.replace(/[?#].*/, '')
  return /^\/(?![/\\]|(api|admin)(\/|$))/.test(path) && !/\.(xml|txt|pdf|json|svg|png)$/.test(path)
}
