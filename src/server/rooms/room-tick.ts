import { checksum } from '../../game/checksum.ts';
import { isOver } from '../../game/outcome.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import { LIMITS } from '../limits.ts';
import { runDueTicks, type HostedBattle } from './hosted-battle.ts';
import { releaseHeldSeats } from './membership.ts';
import { advanceRun, countDown } from './next-battle.ts';
import { battleUnderWay, type Room } from './room-state.ts';
import { broadcast, sendLobbies } from './updates.ts';

/** Rooms run and report their battles two ticks at a time. */
export const ROOM_TICK_MS = 2000 / TICKS_PER_SECOND;

/** Runs its battle and its timers. False once the room is empty or idle, and should end. */
export function tickRoom(room: Room, now: number, deadline: number): boolean {
  const battle = battleUnderWay(room);
  broadcast(room, battle ? advanceBattle(room, battle, now, deadline) : [], now);
  releaseHeldSeats(room, now);
  countDown(room, now);
  if (room.lobbyChanged) sendLobbies(room);
  return room.members.length > 0 && now - room.activeAt < LIMITS.idleMs;
}

/** Runs the battle up to the present, waiting for no one, and returns what everyone must be told of it. */
function advanceBattle(room: Room, battle: HostedBattle, now: number, deadline: number): ServerMessage[] {
  const second = () => Math.floor(battle.state.tick / TICKS_PER_SECOND);
  const secondBefore = second();
  const inputs = runDueTicks(battle, now, deadline);
  const messages: ServerMessage[] = inputs.length > 0 ? [{ type: 'inputs', inputs }] : [];

  const over = isOver(battle.state);
  if (over || second() > secondBefore) messages.push({ type: 'checksum', checksum: checksum(battle.state) });
  if (over) {
    room.jobs.add(async () => {
      await advanceRun(room, battle);
      battle.concluded = true;
      // At once, since the result that is about to show depends on it.
      sendLobbies(room);
    });
  }
  return messages;
}
