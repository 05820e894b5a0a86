import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveSite } from '../../../src/server/site.ts';

const SUB_FOLDER = '/games/tank';

export type Site = Awaited<ReturnType<typeof startSite>>;

/** Serves a build, with the real server's headers, under a sub-folder on a free loopback port. */
export async function startSite(folder = 'dist/site') {
  let serve = serveSite(folder);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_FOLDER}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_FOLDER.length);
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_FOLDER}/`,
    /** Publishes another build at the same address. */
    switchTo(nextFolder: string) {
      serve = serveSite(nextFolder);
    },
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
