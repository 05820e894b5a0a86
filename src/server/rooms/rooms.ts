import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { within } from '../../deadline.ts';
import { isRoomCode } from '../../protocol/handshake.ts';
import { BEAT_MS } from './beat.ts';
import { isOriginAllowed } from './callers.ts';
import { ColyseusRoom, ROOM_NAME, type House } from './colyseus-room.ts';
import { createDoor } from './door.ts';
import { LIMITS } from './limits.ts';
import { loadLibrary } from './programme.ts';

/** How long each step of stopping may wait for players or for Redis. */
const FAREWELL_MS = 1000;

export interface RoomOptions {
  /** Shares rooms with the other processes that use this Redis. */
  redis?: string;
  /** Where players reach this very process. It ends in a slash. */
  publicAddress?: string;
  /** Believes the last address in `X-Forwarded-For`. */
  trustProxy?: boolean;
  /** The other sites whose pages may use the rooms. Any, if there are none. */
  allowedOrigins?: string[];
  maxRooms?: number;
}

export interface Rooms {
  /** Call once the server listens. */
  open(): Promise<void>;
  answer(request: IncomingMessage, response: ServerResponse, code: string | undefined): Promise<void>;
  /** Tells the players, and ends every room. */
  close(): Promise<void>;
}

/** Colyseus keeps its rooms in module state, so a process has one of these at a time. */
export async function prepareRooms(server: Server, options: RoomOptions): Promise<Rooms> {
  const { redis, publicAddress, trustProxy = false, allowedOrigins = [], maxRooms = LIMITS.roomsPerProcess } = options;
  const house: House = { library: await loadLibrary(), rooms: new Set(), maxRooms };
  const sharing = redis ? await (await import('./redis.ts')).connectRedis(redis, () => listAgain(house)) : undefined;
  let opened = false;
  // One timer for all the rooms, because waking up costs more than a room's beat.
  const beats = setInterval(() => house.rooms.forEach((room) => room.beat()), BEAT_MS);

  const transport = new WebSocketTransport({
    server,
    maxPayload: LIMITS.message,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOriginAllowed(req, allowedOrigins) && isExpected(req),
  });
  const sockets = transport['wss'];
  // It repeats the HTTP server's errors, which whoever listens is told already.
  sockets.removeAllListeners('error').on('error', () => {});

  return {
    async open() {
      keepMonitoringOut();
      const port = `:${(server.address() as AddressInfo).port}`;
      await matchMaker.setup(sharing?.presence, sharing?.driver, publicAddress ?? port);
      matchMaker.defineRoomType(ROOM_NAME, ColyseusRoom, { house });
      await matchMaker.accept();
      opened = true;
    },
    answer: createDoor({
      trustProxy,
      allowedOrigins,
      canShare: () => opened && (sharing?.isUp() ?? true),
    }),
    async close() {
      clearInterval(beats);
      const closed = [...sockets.clients].map((socket) => once(socket, 'close'));
      for (const room of house.rooms) room.end('shutdown');
      await within<unknown>(FAREWELL_MS, Promise.allSettled(closed), null);
      for (const socket of sockets.clients) socket.terminate();

      matchMaker.stats.clearAutoPersistInterval();
      if (opened) await within<unknown>(FAREWELL_MS, matchMaker.gracefullyShutdown(), null);
      await sharing?.close();
    },
  };
}

/** Only a socket for which a place is reserved is let in. */
function isExpected({ url = '' }: IncomingMessage): boolean {
  const [, code = '', sessionId = ''] = /^\/[\w-]+\/(\d+)\?sessionId=([\w-]+)$/.exec(url) ?? [];
  return isRoomCode(code) && Boolean(matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId));
}

/** Redis may have come back empty. */
function listAgain({ rooms }: House): void {
  for (const room of rooms) void room.listing.save();
  void matchMaker.stats.persist(true);
}

/** Colyseus starts PM2's agent, which patches `http` and swallows errors, unless it finds one already there. */
function keepMonitoringOut(): void {
  Object.assign(globalThis, { [Symbol.for('@pm2/io')]: { metric() {} } });
}
