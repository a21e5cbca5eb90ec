import { FAILED_STATUSES } from '@/lib/scan-contract/statuses'

export type Phase = 'waiting' | 'running' | 'finished' | 'stopped' | 'failed' | 'unknown'

const otherFailures = ['auth error', 'authentication error', 'timeout', 'start error', 'vpn error']

const phases = new Map<string, Phase>([
  ['not started', 'waiting'],
  ['waiting', 'waiting'],
  ['running', 'running'],
  ['finished', 'finished'],
  ['stopped', 'stopped'],
  ...[...FAILED_STATUSES, ...otherFailures].map((status): [string, Phase] => [
    status.toLowerCase(),
    'failed',
  ]),
])

export function phaseOf(status: string): Phase {
  return phases.get(status.toLowerCase()) ?? 'unknown'
}

export function isUnderWay(status: string): boolean {
  return ['waiting', 'running'].includes(phaseOf(status))
}

const advice: [RegExp, string][] = [
  [/^vpn/i, 'The scanner could not reach the private network. Check the VPN, then scan again.'],
  [/^auth/i, 'The scanner could not log in to the target. Check its credentials, then scan again.'],
  [/^connection/i, 'Check the address and the port, and that no firewall blocks the scanner.'],
  [/^time/i, 'The scan reached its time limit. Try a smaller scope or fewer options.'],
  [/start/i, 'Nothing was tested. Check the target and the options, then scan again.'],
]

/** What the user can do about a failed scan. */
export function failureAdvice(status: string): string {
  return (
    advice.find(([pattern]) => pattern.test(status))?.[1] ??
    'The scan service ended the scan early. Scan again to get complete results.'
  )
}
