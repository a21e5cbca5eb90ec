/** The `code` of one of Node's errors, or nothing. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes(errorCode(error))
}
