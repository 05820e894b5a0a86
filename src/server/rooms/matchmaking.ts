import { randomInt } from 'node:crypto';
import { matchMaker, Room as ColyseusRoom, ServerError, type Presence } from '@colyseus/core';
import { CODE_LENGTH, isDismissal, type Dismissal, type JoinRequest } from '../../protocol/handshake.ts';
import { admit } from './membership.ts';
import type { RoomRegistry } from './registry.ts';

// Colyseus picks the process for a new room, and carries a request to join to the process that has it. Sockets never
// pass through it, so it is handed no driver and no transport.

const ROOM_TYPE = 'battle';

/** A place that is kept for one socket. */
export interface Reservation {
  code: string;
  token: string;
  /** Of the room's process: a URL, or a colon and its port. */
  publicAddress: string;
  processId: string;
}

export type Placement = Reservation | Dismissal;

interface NewRoomOptions {
  request: JoinRequest;
  address: string;
}

/**
 * A room is listed by subscribing to its topic. Unlike a stored list, a subscription ends with its process, outlasts a
 * pause, is made again when Redis returns, and needs no write that a full or read-only Redis would refuse.
 */
const topicOf = (code: string) => `tank-battle:room:${code}`;
const isListed = async (code: string) => (await matchMaker.presence.channels(topicOf(code))).length > 0;

function roomTypeFor(registry: RoomRegistry) {
  return class extends ColyseusRoom {
    override autoDispose = false;
    override patchRate = 0;

    override async onCreate({ request, address }: NewRoomOptions) {
      do this.roomId = String(randomInt(10 ** (CODE_LENGTH - 1), 10 ** CODE_LENGTH));
      while (await isListed(this.roomId));
      await this.presence.subscribe(topicOf(this.roomId), () => {});

      // Colyseus lets no room disconnect in the turn that creates it.
      const room = registry.create(this.roomId, address, () => setImmediate(() => this.disconnect()));
      if (typeof room !== 'string') return void admit(room, request, true);
      this.onDispose();
      // Only an error's message passes between processes.
      throw new ServerError(undefined, room);
    }

    /** Called by name, from whichever process was asked. */
    reserve(request: JoinRequest, mayGuess: boolean): Placement {
      const room = registry.find(this.roomId);
      const admission = room ? admit(room, request, mayGuess) : 'noRoom';
      if (typeof admission === 'string') return admission;
      const { publicAddress, processId } = matchMaker;
      return { code: this.roomId, ...admission, publicAddress, processId };
    }

    override onDispose() {
      this.presence.unsubscribe(topicOf(this.roomId));
    }
  };
}

/** Colyseus keeps its state in its module, so a process does this once at a time. */
export async function startMatchmaking(registry: RoomRegistry, publicAddress: string, presence?: Presence) {
  await matchMaker.setup(presence, undefined, publicAddress);
  matchMaker.defineRoomType(ROOM_TYPE, roomTypeFor(registry));
  await matchMaker.accept();
}

export async function stopMatchmaking(): Promise<void> {
  matchMaker.stats.clearAutoPersistInterval();
  await matchMaker.gracefullyShutdown();
}

export const isOwnProcess = ({ processId }: Reservation) => processId === matchMaker.processId;
export const isLocalRoom = (code: string) => matchMaker.getLocalRoomById(code) !== undefined;

/** The room is made in the process that has the fewest. */
export async function placeInNewRoom(options: NewRoomOptions): Promise<Placement> {
  try {
    const { roomId } = await matchMaker.createRoom(ROOM_TYPE, options);
    return await matchMaker.remoteRoomCall<Placement>(roomId, 'reserve', [options.request, true]);
  } catch (error) {
    const { message } = error as Error;
    return isDismissal(message) ? message : 'unavailable';
  }
}

/** Rejects if the room's process does not answer. A room of this process is reached without Redis. */
export async function placeInRoom(code: string, request: JoinRequest, mayGuess: boolean): Promise<Placement> {
  if (!isLocalRoom(code) && !(await isListed(code))) return mayGuess ? 'noRoom' : 'tooManyTries';
  return matchMaker.remoteRoomCall<Placement>(code, 'reserve', [request, mayGuess]);
}
