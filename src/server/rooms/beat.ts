import { TICKS_PER_SECOND } from '../../game/units.ts';
import { releaseHeldSeats } from './comings.ts';
import { LIMITS } from './limits.ts';
import { advanceBattle, sendLobby, type Room } from './room.ts';

/** Every second tick. */
export const BEAT_MS = 2000 / TICKS_PER_SECOND;

/** Does all that time does to a room. False once the room is empty or idle, and should end. */
export function beat(room: Room): boolean {
  advanceBattle(room);
  releaseHeldSeats(room);
  if (room.lobbyChanged) {
    room.lobbyChanged = false;
    for (const member of room.party.members) sendLobby(room, member);
  }
  return room.party.members.length > 0 && performance.now() - room.activeAt < LIMITS.idleMs;
}
