/** Next wants a component from every page, also from one that has answered with a file. */
export function NoPage(): null {
  return null
}
