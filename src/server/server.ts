import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { clientAddress } from './client-address.ts';
import { createJobQueue } from './job-queue.ts';
import { createRoomService, type RoomServiceOptions } from './rooms/service.ts';
import { serveSite } from './site.ts';

/** No request here is large, so one that takes this long to arrive is only holding a socket. */
const REQUEST_MS = 15_000;
/** A download that nobody reads for this long is given up. */
const STALLED_MS = 30_000;
/** Bounds how many files one connection can have open, by asking for them all at once. */
const REQUESTS_PER_SOCKET = 100;

export interface ServerOptions extends RoomServiceOptions {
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
  const jobs = createJobQueue();
  const rooms = await createRoomService(roomOptions, jobs);
  const server = createServer({ requestTimeout: REQUEST_MS }).setTimeout(STALLED_MS);
  server.maxRequestsPerSocket = REQUESTS_PER_SOCKET;

  const download: RequestListener = (request, response) => {
    const address = clientAddress(request, roomOptions.trustProxy ?? false);
    if (jobs.isFull(address)) response.writeHead(429).end();
    else jobs.add(address, () => site(request, response));
  };

  server.on('upgrade', rooms.upgrade).on('request', (request, response) => {
    const path = request.url!.split('?')[0]!;
    const roomPath = /^\/rooms(?:\/(.*))?$/.exec(path);
    if (roomPath) void rooms.answer(request, response, roomPath[1]);
    else if (path !== '/health') download(request, response);
    else response.writeHead(200, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end('ok\n');
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await rooms.close();
    throw error;
  }
  const address = server.address() as AddressInfo;
  await rooms.open(address.port);

  return {
    address,
    async stop() {
      // This leaves the players' sockets open, so that the rooms can tell them why they end.
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), rooms.close()]);
    },
  };
}
