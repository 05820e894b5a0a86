import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../server/server.ts';
import { describeAddresses } from './addresses.ts';
import type { ServeOptions } from './options.ts';

/** This code runs from dist/cli. */
const SITE_FOLDER = join(import.meta.dirname, '../site');

function explainListenError(error: NodeJS.ErrnoException, { port, host }: ServeOptions): Error {
  if (error.code === 'EADDRINUSE') return new Error(`Port ${port} is in use. Choose another with --port.`);
  if (error.code === 'EACCES') return new Error(`Port ${port} needs more rights. Choose another with --port.`);
  if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo') {
    return new Error(`"${host}" is not an address of this computer. A bare --host takes all of them.`);
  }
  return error;
}

/** Serves the game until the process is asked to stop. A second request ends it at once. */
export async function serve(options: ServeOptions): Promise<void> {
  const server = await startServer({ ...options, siteFolder: SITE_FOLDER }).catch((error) => {
    throw explainListenError(error, options);
  });
  // A library's forgotten promise is no reason to end everyone's battles.
  process.on('unhandledRejection', (error) => console.error(error));
  // Exiting outright drops whatever still waits for a Redis that is away.
  const stop = () => server.stop().then(() => process.exit());
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, stop);

  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  console.log(describeAddresses(server.address, interfaces, process.stdout.isTTY));
}
