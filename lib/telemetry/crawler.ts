export function isCrawler(userAgent: string): boolean {
  return /(?<!cu)bot\b|crawler|spider|slurp|facebookexternalhit|inspectiontool/i.test(userAgent)
}
