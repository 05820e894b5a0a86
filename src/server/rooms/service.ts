import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { within } from '../../deadline.ts';
import { loadStage } from '../../levels/stages.ts';
import { fieldText } from '../../protocol/lobby.ts';
import type { JobQueue } from '../job-queue.ts';
import { LIMITS } from '../limits.ts';
import { answerJoinRequests } from './join-requests.ts';
import { startMatchmaking, stopMatchmaking } from './matchmaking.ts';
import { createRegistry } from './registry.ts';
import { ROOM_TICK_MS } from './room-tick.ts';
import { createSockets } from './sockets.ts';

/** How long stopping may wait for Redis. */
const STOP_MS = 1000;

export interface RoomServiceOptions {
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

export interface RoomService {
  /** Call once the server listens. */
  open(port: number): Promise<void>;
  answer(request: IncomingMessage, response: ServerResponse, code: string | undefined): Promise<void>;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  /** Tells the players, and ends every room. */
  close(): Promise<void>;
}

export async function createRoomService(options: RoomServiceOptions, jobs: JobQueue): Promise<RoomService> {
  const { redis, publicAddress, trustProxy = false, allowedOrigins = [], maxRooms = LIMITS.roomsPerProcess } = options;
  // Levels are loaded now, so that an update of the files on disk cannot break a running server.
  const { loadArenaFields } = await import('../../levels/fields.ts');
  const [[firstField]] = await Promise.all([loadArenaFields(), loadStage(2)]);
  const presence = redis ? await new (await import('./redis.ts')).TolerantPresence(redis).connect() : undefined;
  const registry = createRegistry(fieldText(firstField!), maxRooms, jobs);
  const sockets = createSockets(registry, allowedOrigins);
  // One timer for all the rooms, because waking up costs more than a room's tick.
  const ticks = setInterval(registry.tick, ROOM_TICK_MS);
  let isOpen = false;

  return {
    async open(port) {
      await startMatchmaking(registry, publicAddress ?? `:${port}`, presence);
      isOpen = true;
    },
    answer: answerJoinRequests({ trustProxy, allowedOrigins, canShare: () => isOpen && (presence?.isUp() ?? true) }),
    upgrade: sockets.upgrade,
    async close() {
      clearInterval(ticks);
      registry.endAll('shutdown');
      await sockets.close();
      if (isOpen) await within(STOP_MS, stopMatchmaking(), undefined);
      presence?.shutdown();
    },
  };
}
