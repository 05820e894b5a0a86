import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { describeAddresses } from '../../src/cli/addresses.ts';

const LOOPBACK = { family: 'IPv4', internal: true, address: '127.0.0.1' };
const INTERFACES = [
  LOOPBACK,
  { family: 'IPv4', internal: false, address: '172.17.0.1' },
  { family: 'IPv6', internal: false, address: 'fe80::1' },
  { family: 'IPv4', internal: false, address: '192.168.1.7' },
];
const boundTo = (address: string, interfaces: any[] = INTERFACES) =>
  describeAddresses({ address, port: 81, family: '' }, interfaces, false);
const codeOf = (url: string) => renderUnicodeCompact(url, { border: 2 });

test('on loopback there is one address and nothing to scan', () => {
  expect(boundTo('127.0.0.1')).toBe('Tank Battle is running at http://127.0.0.1:81/');
  expect(boundTo('::1')).toBe('Tank Battle is running at http://[::1]:81/');
});

test('on every address, each network is listed and the code leads to the home one', () => {
  const text = boundTo('::');
  expect(text.match(/(?<=network: )\S+/g)).toEqual(['http://192.168.1.7:81/', 'http://172.17.0.1:81/']);
  expect(text).toContain(codeOf('http://192.168.1.7:81/'));
});

test('on one address, the code leads there', () => {
  expect(boundTo('172.17.0.1')).toContain(codeOf('http://172.17.0.1:81/'));
});

test('with no network it says so', () => {
  expect(boundTo('0.0.0.0', [LOOPBACK])).toContain('no network');
});
