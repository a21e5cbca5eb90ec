const SIBLINGS = 2

/** The pages to offer: the first, the last and those around the current one. Null is a gap. */
export function pageRange(page: number, pageCount: number): (number | null)[] {
  const around = Array.from({ length: 2 * SIBLINGS + 1 }, (_, step) => page - SIBLINGS + step)
  const shown = [...new Set([1, ...around, pageCount])].filter((n) => n >= 1 && n <= pageCount)
  return shown.flatMap((number, index) => {
    const skipped = number - (shown[index - 1] ?? 0) - 1
    if (skipped === 0) return [number]
    return [skipped === 1 ? number - 1 : null, number]
  })
}
