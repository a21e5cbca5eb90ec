export function pageHref(path: string): (page: number) => string {
  return (page) => (page > 1 ? `${path}/page/${page}` : path)
}
