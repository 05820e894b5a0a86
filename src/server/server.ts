import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveSite } from './site.ts';

export interface ServerOptions {
  siteFolder: string;
  /** 0 takes a free one. */
  port: number;
  /** Every address when undefined. */
  host: string | undefined;
}

export interface RunningServer {
  address: AddressInfo;
  stop(): Promise<void>;
}

/** Rejects with the system's error if it cannot listen. */
export async function startServer({ siteFolder, port, host }: ServerOptions): Promise<RunningServer> {
  const site = serveSite(siteFolder);
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/health') return site(request, response);
    response.writeHead(200, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end('ok\n');
  });
  await once(server.listen(port, host), 'listening');

  return {
    address: server.address() as AddressInfo,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
