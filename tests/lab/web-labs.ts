import type { LabModule } from './lab'
import { websiteLab } from './website'

export const webLabs: LabModule[] = [websiteLab]
