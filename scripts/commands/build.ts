import { build } from '@/scripts/build/build'

export function run(): Promise<void> {
  return build({ force: true })
}
