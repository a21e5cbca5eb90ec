import { randomUUID } from 'node:crypto'
import type { Role } from '@/lib/roles'
import { type Credentials, Rest } from './rest'

export interface Account {
  id: number
  login: Credentials
  rest: Rest
}

export async function createAccount(admin: Rest, role: Role): Promise<Account> {
  const login = { email: `${role}-${randomUUID().slice(0, 8)}@example.com`, password: randomUUID() }
  const { id } = await admin.create('users', { ...login, role })
  return { id, login, rest: await Rest.logIn(admin.siteUrl, login) }
}
