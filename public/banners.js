// Runs before the first paint and hides dismissed banners, so that the page does not jump when
// React removes them. components/site/dismissed-banners.ts writes the list.
try {
  const sheet = new CSSStyleSheet()
  for (const key of localStorage.getItem('dismissed-banners')?.split(' ') ?? []) {
    sheet.insertRule(`[data-banner="${CSS.escape(key)}"] { display: none }`)
  }
  document.adoptedStyleSheets.push(sheet)
} catch {
  // Storage is blocked, so nothing was remembered and the banners show.
}
