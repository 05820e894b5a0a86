import { isIPv6, type AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

const EVERY_ADDRESS = ['::', '0.0.0.0'];
const LOOPBACK = /^(127\.|::1$)/;
/** Home networks mostly use this range, while containers and VPNs, which a phone cannot reach, mostly use others. */
const isHome = (address: string) => Number(address.startsWith('192.168.'));

/** White on black in any terminal theme, as the QR code's blocks are its light modules. */
const inFixedColours = (text: string) => text.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m');

/** Where to open the game, with a QR code when a phone can reach it. */
export function describeAddresses(bound: AddressInfo, interfaces: NetworkInterfaceInfo[], colour: boolean): string {
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}/`;
  const runningAt = (host: string) => `Tank Battle is running at ${urlOf(host)}`;
  function scanToOpen(host: string) {
    const code = renderUnicodeCompact(urlOf(host), { border: 2 });
    return `\n${colour ? inFixedColours(code) : code}\n\nScan to open ${urlOf(host)} on a phone in the same network.`;
  }

  if (LOOPBACK.test(bound.address)) return runningAt(bound.address);
  if (!EVERY_ADDRESS.includes(bound.address)) return `${runningAt(bound.address)}\n${scanToOpen(bound.address)}`;

  const lan = interfaces
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
  return [
    runningAt('127.0.0.1'),
    ...lan.map((host) => `On your network: ${urlOf(host)}`),
    lan[0] ? scanToOpen(lan[0]) : 'This computer is on no network, so no phone can reach it.',
  ].join('\n');
}
