export const roles = ['admin', 'editor', 'contributor'] as const
export type Role = (typeof roles)[number]

type Account = { role?: Role | null } | null | undefined

export function isAdmin(account: Account): boolean {
  return account?.role === 'admin'
}

/** Admins can do all that editors can. */
export function isEditor(account: Account): boolean {
  return account?.role === 'admin' || account?.role === 'editor'
}
