import { expect, test } from 'vitest'
import { clientKey, resolveClientAddress } from '@/lib/scan-contract/client-address'

test.each([
  ['192.0.2.1', 0, '127.0.0.1'],
  ['198.51.100.1, 192.0.2.1', 1, '192.0.2.1'],
  ['198.51.100.1, 192.0.2.1', 2, '198.51.100.1'],
  ['192.0.2.1:5000', 1, '192.0.2.1'],
  ['[2001:db8::5:6]:5000', 1, '2001:db8::/64'],
  ['[2001:db8::5:6]', 1, '2001:db8::/64'],
  ['2001:db8::5:6', 1, '2001:db8::/64'],
  ['fe80::1%eth0', 1, 'fe80::/64'],
  ['nonsense', 1, '127.0.0.1'],
  ['', 1, '127.0.0.1'],
  [undefined, 1, '127.0.0.1'],
])('X-Forwarded-For %j behind %i hops counts as %s', (header, hops, key) => {
  expect(clientKey(resolveClientAddress('::ffff:127.0.0.1', header, hops))).toBe(key)
})
