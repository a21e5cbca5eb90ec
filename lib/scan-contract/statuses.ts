export const ACTIVE_STATUSES = ['not started', 'waiting', 'running'] as const

export const FAILED_STATUSES = [
  'failed to start',
  'connection error',
  'timed out',
  'aborted',
  // Only external APIs send these two.
  'VPN connection error',
  'auth failed',
] as const

export const SCAN_STATUSES = [
  ...ACTIVE_STATUSES,
  'finished',
  'stopped',
  ...FAILED_STATUSES,
] as const

export type ScanStatus = (typeof SCAN_STATUSES)[number]

/** A finding's `risk_level` is its index here. */
export const RISK_NAMES = ['info', 'low', 'medium', 'high', 'critical'] as const
export const RISK = { info: 0, low: 1, medium: 2, high: 3, critical: 4 } as const

export type RiskName = keyof typeof RISK
export type RiskLevel = (typeof RISK)[RiskName]

export const TEST_STATUSES = ['passed', 'failed', 'not tested'] as const

/** Scan times travel without an offset, in this zone and format. */
export const API_TIME_ZONE = 'Europe/Bucharest'
export const API_TIME_FORMAT = 'yyyy-MM-dd HH:mm:ss'
