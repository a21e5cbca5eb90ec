import { cmsLab } from './cms'
import type { LabModule } from './lab'
import { discoveryLab } from './web-discovery'
import { servicesLab } from './web-services'
import { websiteLab } from './website'

export const webLabs: LabModule[] = [websiteLab, discoveryLab, cmsLab, servicesLab]
