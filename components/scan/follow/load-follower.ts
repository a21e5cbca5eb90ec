import type { ComponentType } from 'react'

let provided: ComponentType | undefined

/** For the scan pages, which hold most of the follower already. Its own chunk would repeat that. */
export function provideFollower(follower: ComponentType): void {
  provided = follower
}

export async function loadFollower(): Promise<ComponentType> {
  return provided ?? (await import('./ScanFollower')).ScanFollower
}
