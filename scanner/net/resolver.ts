import { isIP } from 'node:net'
import type { Settings } from '@/scanner/settings'
import { queryDns } from './dns'
import { attempt, NetError } from './errors'
import { addressRefusal, canonicalAddress, nameRefusal } from './policy'
import type { Scope } from './scope'
import type { Net } from './types'

type Addresses = [string, ...string[]]

/**
 * Keeps each name's first answer, so a name cannot change between the check and the connection.
 * It speaks DNS itself: `getaddrinfo` would let four slow names block every scan's thread pool.
 */
export function createResolver(scope: Scope, settings: Settings): Net['resolve'] {
  const known = new Map<string, Promise<Addresses>>()

  async function resolve(host: string): Promise<Addresses> {
    const denied = nameRefusal(host, settings)
    if (denied) throw new NetError('forbidden', `${host} ${denied}.`)
    const [first, ...others] = (isIP(host) ? [host] : await lookUp(host)).map(canonicalAddress)
    if (!first) throw new NetError('not-found', `${host} has no address in DNS.`)
    for (const address of [first, ...others]) {
      const refusal = addressRefusal(address, settings)
      // The address is not named: the resolver may know internal names that a visitor should not.
      const subject = isIP(host) ? host : `${host} leads to an address that`
      if (refusal) throw new NetError('forbidden', `${subject} ${refusal}.`)
    }
    return [first, ...others]
  }

  async function lookUp(name: string): Promise<string[]> {
    if (`.${name}`.endsWith('.localhost')) return ['127.0.0.1']
    const outcomes = await Promise.all([attempt(ask(name, 'A')), attempt(ask(name, 'AAAA'))])
    const addresses = outcomes.flatMap((outcome) => (outcome instanceof NetError ? [] : outcome))
    const failure = outcomes.find((outcome) => outcome instanceof NetError)
    if (addresses.length > 0 || !failure) return addresses
    if (failure.code === 'budget' || failure.code === 'forbidden') throw failure
    const reason = failure.code === 'dns' ? failure.message : 'The DNS resolver did not answer.'
    throw new NetError('dns', `${name} could not be looked up. ${reason}`, { cause: failure })
  }

  async function ask(name: string, type: 'A' | 'AAAA'): Promise<string[]> {
    const question = { name, type, recursive: true }
    const { rcode, answers } = await queryDns(scope, settings.SCAN_DNS_SERVERS, question)
    if (rcode !== 'NOERROR' && rcode !== 'NXDOMAIN') {
      throw new NetError('dns', `The DNS resolver answered ${rcode}.`)
    }
    for (const answer of answers) {
      const denied = answer.type === 'CNAME' && nameRefusal(answer.data, settings)
      if (denied) throw new NetError('forbidden', `${name} is an alias of a name that ${denied}.`)
    }
    return answers.flatMap((answer) => (answer.type === type ? [answer.data] : []))
  }

  return (written) => {
    const host = written.toLowerCase().replace(/^\[|\]$|\.$/g, '')
    const addresses = known.get(host) ?? resolve(host)
    known.set(host, addresses)
    return addresses
  }
}
