import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';

/** Who a request counts against. Only a trusted proxy's own entry, the last, is believed. */
export function clientAddress({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? withoutPort(String(headers['x-forwarded-for']).split(',').at(-1)!.trim()) : '';
  const address = (isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '')).replace(/^::ffff:(?=\d+\.)/i, '');
  return isIPv6(address) ? networkOf(address) : address;
}

/** Azure's gateways write `192.0.2.1:4711` and `[2001:db8::1]:4711`. */
const withoutPort = (entry: string) => entry.replace(/^\[(.*)\](?::\d+)?$|^((?:::ffff:)?[\d.]+):\d+$/i, '$1$2');

/** One subscriber has a whole /64. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** With none listed, any page may use the rooms: a request carries no cookie, so another site gains nothing by it. */
export function isOriginAllowed({ headers: { origin, host } }: IncomingMessage, allowed: readonly string[]): boolean {
  if (allowed.length === 0 || origin === undefined || allowed.includes(origin)) return true;
  const page = URL.canParse(origin) ? new URL(origin) : null;
  // A proxy may pass the host's name on without its port.
  return page !== null && (host === page.host || host === page.hostname);
}
