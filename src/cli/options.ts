import { parseArgs } from 'node:util';
import { LIMITS } from '../server/limits.ts';
import type { ServerOptions } from '../server/server.ts';

const DEFAULT_PORT = 8080;

export const HELP = `Tank Battle · 坦克大战

Usage:
  tank-battle [--port N] [--host [ADDRESS]]   Serve the game and its rooms
  tank-battle level FILE                      Print a level as clean level text
  tank-battle replay FILE                     Print the outcome of a replay or a challenge

Options:
  --port N           The port to serve on (default ${DEFAULT_PORT}; 0 takes a free one)
  --host [ADDRESS]   Let other devices in, on one address or on all (default: this computer only)
  -h, --help         Print this help
  -v, --version      Print the version

Hosting:
  --trust-proxy           Take players' addresses from a proxy's X-Forwarded-For header
  --allow-origin URL      Let only this site's pages, and the server's own, use the rooms (may repeat)
  --max-rooms N           The most rooms in this process (default ${LIMITS.roomsPerProcess})
  --redis URL             Share rooms with the other processes that use this Redis
  --public-address URL    Where players reach this very process, when several share rooms`;

export type ServeOptions = Omit<ServerOptions, 'siteFolder'>;

type Command =
  { name: 'help' | 'version' } | { name: 'level' | 'replay'; file: string } | { name: 'serve'; options: ServeOptions };

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  'trust-proxy': { type: 'boolean' },
  'allow-origin': { type: 'string', multiple: true },
  'max-rooms': { type: 'string' },
  redis: { type: 'string' },
  'public-address': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const misuse = (cause: string) => new Error(`${cause}. See tank-battle --help.`);

function parseFlags(args: string[]) {
  // parseArgs has no optional values, so a bare --host is given an empty one.
  const filled = args.map((arg, at) => (arg === '--host' && (args[at + 1] ?? '-').startsWith('-') ? '--host=' : arg));
  try {
    return parseArgs({ args: filled, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw misuse((error as Error).message.replace(/\.(\s.*)?$/s, '')); // Its first sentence names the flag.
  }
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw misuse(`--port takes a number from 0 to 65535, not "${text}"`);
  return Number(text);
}

function parseMaxRooms(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw misuse(`--max-rooms takes a number from 1 up, not "${text}"`);
  return Number(text);
}

/** The refusal does not quote the text, which may hold a password. */
function parseUrl(flag: string, text: string, scheme: 'http' | 'redis'): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host && [`${scheme}:`, `${scheme}s:`].includes(url.protocol)) return url;
  throw misuse(`--${flag} takes an address that starts with ${scheme}:// or ${scheme}s://`);
}

const asFolder = ({ origin, pathname }: URL) => origin + pathname.replace(/\/?$/, '/');

function parseServeOptions(values: ReturnType<typeof parseFlags>['values']): ServeOptions {
  const { port = String(DEFAULT_PORT), host = '127.0.0.1', redis } = values;
  const { 'public-address': publicAddress, 'max-rooms': maxRooms } = values;
  return {
    port: parsePort(port),
    host: host || undefined,
    trustProxy: values['trust-proxy'],
    allowedOrigins: values['allow-origin']?.map((text) => parseUrl('allow-origin', text, 'http').origin),
    maxRooms: maxRooms === undefined ? undefined : parseMaxRooms(maxRooms),
    redis: redis === undefined ? undefined : parseUrl('redis', redis, 'redis').href,
    publicAddress:
      publicAddress === undefined ? undefined : asFolder(parseUrl('public-address', publicAddress, 'http')),
  };
}

/** Throws an error that names the mistake, if there is one. */
export function parseCommand(args: string[]): Command {
  const { values, positionals } = parseFlags(args);
  if (values.help) return { name: 'help' };
  if (values.version) return { name: 'version' };

  const [name, file, ...extra] = positionals;
  if (name === undefined) return { name: 'serve', options: parseServeOptions(values) };
  if (name !== 'level' && name !== 'replay') throw misuse(`Unknown command "${name}"`);
  if (file === undefined || extra.length > 0 || Object.keys(values).length > 0) {
    throw misuse(`"${name}" takes one file and no options`);
  }
  return { name, file };
}
