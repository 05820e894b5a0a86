import { CODE_LENGTH, isRoomCode } from '../protocol/handshake.ts';

// A server's address is kept as an http or https URL that ends in a slash.

/** A room, on the page's own server unless it names another. */
export interface RoomAddress {
  code: string;
  server: string | null;
}

/** The server that a page came from. */
export const serverOf = (page: string) => new URL('.', page).href;

/** An address as people type it. Without a scheme it takes the page's. Null if it is no address. */
export function readServer(typed: string, page: string): string | null {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^ws(s?):/i, 'http$1:');
  if (/\s/.test(text)) return null;
  try {
    const url = new URL(text.includes('://') ? text : `${new URL(page).protocol}//${text}`);
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return null;
    return url.origin + url.pathname.replace(/(\/index\.html|\/)?$/, '/');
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

/** A code as people type it: grouped with spaces or dashes, or in full-width digits. */
export function readCode(typed: string): string | null {
  const code = typed.normalize('NFKC').replace(/[\s\p{Pd}.·]/gu, '');
  return isRoomCode(code) ? code : null;
}

export const spellCode = (code: string) => `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
