import type { Tool } from './tool'

export const networkTools: Tool[] = []
