import { CODE_LENGTH, isRoomCode } from '../protocol/handshake.ts';

// A server's address is kept as an http or https URL that ends in a slash.

/** A room, on the page's own server unless it names another. */
export interface RoomAddress {
  code: string;
  server: string | null;
}

/** The server that a page came from. */
export const serverOf = (page: string) => withSingleSlashes(new URL('.', page));

const withSingleSlashes = ({ origin, pathname }: URL) => origin + pathname.replace(/\/+/g, '/');

/** Unicode gives each script's digits in a row from zero to nine, and some such rows follow one another. */
function digitValue(digit: string): number {
  let zero = digit.codePointAt(0)!;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (digit.codePointAt(0)! - zero) % 10;
}

/** Whatever the keyboard: ASCII digits, and none of the unseen marks that right-to-left text brings. */
const plain = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)));

/** An address as people type it. Without a scheme it takes the page's. Null if it is no address. */
export function readServer(typed: string, page: string): string | null {
  const text = plain(typed)
    .trim()
    .replace(/^ws(s?):/i, 'http$1:');
  if (/\s/.test(text)) return null;
  try {
    const url = new URL(text.includes('://') ? text : `${new URL(page).protocol}//${text}`);
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return null;
    return withSingleSlashes(url).replace(/(\/index\.html|\/)?$/, '/');
  } catch {
    return null;
  }
}

/** Browsers keep an HTTPS page from plain connections. */
export const isInsecure = (server: string, page: string) => page.startsWith('https:') && !server.startsWith('https:');

export const isLoopback = (address: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);

export const roomHash = ({ code, server }: RoomAddress) =>
  `#room=${code}${server ? `@${encodeURIComponent(server)}` : ''}`;

/** Reads what follows `#room=`. */
export function readRoomArgument(argument: string, page: string): RoomAddress | null {
  const [, code = '', named] = /^(\d*)(?:@(.*))?/.exec(argument.replace('%40', '@')) ?? [];
  if (!isRoomCode(code)) return null;
  if (named === undefined) return { code, server: null };
  try {
    const server = readServer(decodeURIComponent(named), page);
    return server ? { code, server } : null;
  } catch {
    return null;
  }
}

/** A code as people type it: grouped with spaces or dashes, and in any script's digits. */
export function readCode(typed: string): string | null {
  const code = plain(typed).replace(/[\s\p{Pd}.·]/gu, '');
  return isRoomCode(code) ? code : null;
}

export const spellCode = (code: string) => `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
