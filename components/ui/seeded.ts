/** Gives whole numbers below a bound. The same text gives the same ones, on server and browser. */
export function seeded(text: string): (bound: number) => number {
  let state = 2166136261
  for (const character of text) state = Math.imul(state ^ character.charCodeAt(0), 16777619)
  return (bound) => {
    state = Math.imul(state, 1664525) + 1013904223
    return Math.floor(((state >>> 0) / 2 ** 32) * bound)
  }
}
