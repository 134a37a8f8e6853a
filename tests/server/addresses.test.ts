import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { greeting } from '../../src/cli/greeting.ts';
import { addressesOf } from '../../src/server/addresses.ts';

const entries = (...addresses) => addresses.map((address) => ({ address, internal: /^(127|::1)/.test(address) }));
const INTERFACES = {
  lo: entries('127.0.0.1', '::1'),
  docker0: entries('172.17.0.1'),
  wlan0: entries('fe80::1', 'fd00::7', '192.168.1.7'),
};

test.each([
  ['localhost', 'http://localhost:80/', []],
  ['::1', 'http://[::1]:80/', []],
  ['192.168.1.7', 'http://192.168.1.7:80/', ['http://192.168.1.7:80/']],
  ['0.0.0.0', 'http://localhost:80/', ['http://192.168.1.7:80/', 'http://172.17.0.1:80/']],
  ['::', 'http://localhost:80/', ['http://192.168.1.7:80/', 'http://[fd00::7]:80/', 'http://172.17.0.1:80/']],
])('listening on %s gives addresses that can be opened', (host, here, network) => {
  expect(addressesOf(host, 80, INTERFACES)).toEqual({ here, network });
});

test('the greeting has a QR code of the likeliest address, and is one line where no other device can come', () => {
  const greet = (host) => greeting(addressesOf(host, 80, INTERFACES), false);
  expect(greet('localhost')).toBe('Földalatti is at http://localhost:80/ (Ctrl+C stops it)');
  expect(greet('0.0.0.0')).toContain(renderUnicodeCompact('http://192.168.1.7:80/', { border: 2 }));
  expect(greet('0.0.0.0')).not.toContain('0.0.0.0');
});
