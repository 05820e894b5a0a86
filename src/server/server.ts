import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { prepareRooms, type RoomOptions } from './rooms/rooms.ts';
import { serveSite } from './site.ts';

/** No request here is large, so one that takes this long to arrive is only holding a socket. */
const REQUEST_MS = 15_000;

export interface ServerOptions extends RoomOptions {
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

/** Serves the game and its rooms on one port. Rejects with the system's error if it cannot listen. */
export async function startServer({ siteFolder, port, host, ...roomOptions }: ServerOptions): Promise<RunningServer> {
  const site = serveSite(siteFolder);
  const server = createServer({ requestTimeout: REQUEST_MS });
  const rooms = await prepareRooms(server, roomOptions);

  server.on('request', (request, response) => {
    const path = request.url!.split('?')[0]!;
    const roomPath = /^\/rooms(?:\/(.*))?$/.exec(path);
    if (roomPath) void rooms.answer(request, response, roomPath[1]);
    else if (path !== '/health') site(request, response);
    else response.writeHead(200, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end('ok\n');
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await rooms.close();
    throw error;
  }
  await rooms.open();

  return {
    address: server.address() as AddressInfo,
    async stop() {
      // This leaves the players' sockets open, for the rooms to say goodbye on.
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), rooms.close()]);
    },
  };
}
