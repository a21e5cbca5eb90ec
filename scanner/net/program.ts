import { execFile } from 'node:child_process'
import { createInterface } from 'node:readline'
import { errorCode, NetError } from './errors'
import { seconds, size, type Scope } from './scope'
import type { ProgramOptions, ProgramResult } from './types'

const MAX_OUTPUT_BYTES = 4 * 1024 * 1024

export function runProgram(
  scope: Scope,
  command: string,
  address: string,
  { args, onLine, timeoutMs = 60_000 }: ProgramOptions,
): Promise<ProgramResult> {
  scope.spendRequest()
  return new Promise((resolve, reject) => {
    const options = {
      // The scanner's own environment holds the database password.
      env: { PATH: process.env.PATH, LC_ALL: 'C', NODE_ENV: process.env.NODE_ENV },
      signal: scope.signal,
      timeout: timeoutMs,
      killSignal: 'SIGKILL',
      maxBuffer: MAX_OUTPUT_BYTES,
    } as const
    const child = execFile(command, args(address), options, (cause, stdout, stderr) => {
      const code = errorCode(cause)
      if (scope.signal.aborted) {
        reject(scope.signal.reason)
      } else if (['ENOENT', 'EACCES', 'EPERM'].includes(code)) {
        reject(new NetError('program-missing', `${command} is not available on the scanner.`))
      } else if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
        reject(new NetError('budget', `${command} wrote more than ${size(MAX_OUTPUT_BYTES)}.`))
      } else if (cause?.killed) {
        reject(new NetError('timeout', `${command} did not finish within ${seconds(timeoutMs)}.`))
      } else {
        resolve({ exitCode: child.exitCode, stdout, stderr })
      }
    })
    if (onLine && child.stdout) createInterface(child.stdout).on('line', onLine)
  })
}
