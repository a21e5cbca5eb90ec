import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addressRefusal, nameRefusal } from '@/scanner/net/policy'
import { isSameDomain } from '@/scanner/net/redirects'
import { parseSettings } from '@/scanner/settings'

const defaults = parseSettings({})

test.each(
  `0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 169.254.169.254 168.63.129.16 172.31.255.255 192.0.0.1
   192.0.2.1 192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1
   ::ffff:127.0.0.1 64:ff9b::a00:1 2001::1 2001:db8::1 2002:a00:1:: 3fff::1 4000::1 fd00:ec2::254
   fe80::1 fec0::1 ff02::1`.split(/\s+/),
)('%s is not public', (address) => {
  expect(addressRefusal(address, defaults)).toBe('is not a public address')
})

test.each(['1.1.1.1', '172.32.0.1', '100.128.0.1', '2606:4700::1111'])(
  '%s is public',
  (address) => {
    expect(addressRefusal(address, defaults)).toBeNull()
  },
)

test('an IPv4 address is judged the same inside an IPv6 one', () => {
  fc.assert(
    fc.property(fc.ipV4(), fc.constantFrom('::ffff:', '::'), (address, prefix) => {
      const wrapped = new URL(`http://[${prefix}${address}]`).hostname.slice(1, -1)
      expect(addressRefusal(wrapped, defaults)).toBe(addressRefusal(address, defaults))
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('the deny list outranks the allowed ranges, and covers subdomains', () => {
  const policy = parseSettings({
    SCAN_ALLOW_CIDRS: '10.0.0.0/8, ::1',
    SCAN_DENY: '10.1.0.0/16,1.1.1.1,Bank.example',
  })
  const refused = (address: string) => addressRefusal(address, policy) !== null
  expect(['10.0.0.1', '::1', '10.1.0.1', '::ffff:1.1.1.1', '127.0.0.1'].filter(refused)).toEqual([
    '10.1.0.1',
    '::ffff:1.1.1.1',
    '127.0.0.1',
  ])
  const names = ['bank.example', 'www.bank.example', 'riverbank.example']
  expect(names.filter((name) => !nameRefusal(name, policy))).toEqual(['riverbank.example'])
})

test.each([
  ['example.co.uk', 'www.example.co.uk', true],
  ['example.co.uk', 'other.co.uk', false],
  ['one.github.io', 'two.github.io', false],
  ['192.0.2.1', '198.0.2.1', false],
  ['localhost', 'localhost', true],
])('%s and %s are of one domain: %s', (host, other, same) => {
  expect(isSameDomain(host, other)).toBe(same)
})

test.each([
  ['SCAN_ALLOW_CIDRS', '10.0.0.0/33'],
  ['SCAN_DENY', 'https://example.com/'],
  ['SCAN_DNS_SERVERS', 'resolver.example'],
  ['SCAN_STARTS_PER_HOUR', 'many'],
  ['SCAN_RDAP_URL', 'ftp://example.com'],
  ['SCAN_CA_FILE', 'no-such-file.pem'],
])('a bad %s is named', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(`Correct the setting ${name}: `)
})
