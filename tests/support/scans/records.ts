import { readInfo } from '@/lib/scan/info'
import { newRecord, type ScanRecord } from '@/lib/scan/records/record'

export const WEBSITE_SCANNER = {
  toolId: 170,
  title: 'Website scanner',
  toolLink: '/website-vulnerability-scanning/website-scanner',
  params: null,
}

/** A record whose `info` holds only what is given. Higher ids are newer. */
export function record(
  id: number,
  { info, ...changes }: Partial<Omit<ScanRecord, 'info'>> & { info?: object } = {},
): ScanRecord {
  return {
    ...newRecord(id, 'https://shop.example', WEBSITE_SCANNER, Date.UTC(2026, 0, 15) + id),
    info: info ? readInfo(info) : null,
    ...changes,
  }
}
