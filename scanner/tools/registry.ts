import { networkTools } from './network-tools'
import type { Tool } from './tool'
import { webTools } from './web-tools'

export const tools: readonly Tool[] = [...webTools, ...networkTools]
