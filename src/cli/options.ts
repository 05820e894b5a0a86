import { parseArgs } from 'node:util';

const DEFAULT_PORT = 8080;

export const HELP = `Tank Battle · 坦克大战

Usage:
  tank-battle [--port N] [--host [ADDRESS]]   Serve the game
  tank-battle level FILE                      Print a level as clean level text
  tank-battle replay FILE                     Print a replay's outcome

Options:
  --port N           The port to serve on (default ${DEFAULT_PORT}; 0 takes a free one)
  --host [ADDRESS]   Let other devices in, on one address or on all (default: this computer only)
  -h, --help         Print this help
  -v, --version      Print the version`;

export interface ServeOptions {
  port: number;
  /** Every address when undefined. */
  host: string | undefined;
}

type Command =
  { name: 'help' | 'version' } | { name: 'level' | 'replay'; file: string } | { name: 'serve'; options: ServeOptions };

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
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

/** Throws an error that names the mistake, if there is one. */
export function parseCommand(args: string[]): Command {
  const { values, positionals } = parseFlags(args);
  if (values.help) return { name: 'help' };
  if (values.version) return { name: 'version' };

  const [name, file, ...extra] = positionals;
  if (name === undefined) {
    const { port = String(DEFAULT_PORT), host = '127.0.0.1' } = values;
    return { name: 'serve', options: { port: parsePort(port), host: host || undefined } };
  }
  if (name !== 'level' && name !== 'replay') throw misuse(`Unknown command "${name}"`);
  if (file === undefined || extra.length > 0 || Object.keys(values).length > 0) {
    throw misuse(`"${name}" takes one file and no options`);
  }
  return { name, file };
}
