import { matchMaker, type IRoomCache } from '@colyseus/core';
import { isDismissal, type Dismissal, type Knock } from '../../protocol/handshake.ts';
import { ROOM_NAME, type Founding } from './colyseus-room.ts';

/** A place that is kept for one socket. */
export interface Reservation {
  room: IRoomCache;
  sessionId: string;
}

export type Placement = Reservation | Dismissal;

const reserve = (room: IRoomCache, { key }: Knock): Promise<Reservation> =>
  matchMaker.reserveSeatFor(room as Parameters<typeof matchMaker.reserveSeatFor>[0], { key });

/** Colyseus makes the room in the process that has the fewest. */
export async function placeInNewRoom(founding: Founding): Promise<Placement> {
  try {
    return await reserve(await matchMaker.createRoom(ROOM_NAME, founding), founding.knock);
  } catch (error) {
    const { message } = error as Error;
    return isDismissal(message) ? message : 'unavailable';
  }
}

export const isLocalRoom = (code: string) => matchMaker.getLocalRoomById(code) !== undefined;

export async function placeInRoom(code: string, knock: Knock, mayGuess: boolean): Promise<Placement> {
  const missing = mayGuess ? 'noRoom' : 'tooManyTries';
  // A room of this process is reached without Redis, so its players can return while Redis is away.
  const room = matchMaker.getLocalRoomById(code)?.listing ?? (await matchMaker.getRoomById(code));
  if (!room) return missing;
  try {
    const refusal = await matchMaker.remoteRoomCall<Dismissal | null>(code, 'admit', [knock, mayGuess]);
    return refusal ?? (await reserve(room, knock));
  } catch {
    // The check also clears a dead process's rooms from the list.
    return (await matchMaker.healthCheckProcessId(room.processId)) ? 'unavailable' : missing;
  }
}
