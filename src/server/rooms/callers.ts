import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

/** Who a request counts against. Only a trusted proxy's own entry, the last, is believed. */
export function callerOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded =
    trustProxy &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)!
      .trim();
  const address = (forwarded || socket.remoteAddress || '').replace(/^::ffff:(?=\d+\.)/, '');
  return isIPv6(address) ? networkOf(address) : address;
}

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
  if (allowed.length === 0 || origin === undefined) return true;
  return [...allowed, `http://${host}`, `https://${host}`].includes(origin);
}
