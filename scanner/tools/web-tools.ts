import type { Tool } from './tool'

export const webTools: Tool[] = []
