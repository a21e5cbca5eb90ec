import type { Tool } from './tool'
import { websiteScanner } from './website/website-scanner'

export const webTools: Tool[] = [websiteScanner]
