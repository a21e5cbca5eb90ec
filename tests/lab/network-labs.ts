import { domainsLab } from './domains'
import type { LabModule } from './lab'
import { servicesLab } from './services'
import { tlsLab } from './tls-servers'

export const networkLabs: LabModule[] = [servicesLab, tlsLab, domainsLab]
