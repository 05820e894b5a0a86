import { checksum } from '../../game/checksum.ts';
import { isOver } from '../../game/outcome.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import type { Dismissal } from '../../protocol/handshake.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import type { JobQueue } from '../job-queue.ts';
import { LIMITS } from '../limits.ts';
import { runDueTicks, type HostedBattle } from './hosted-battle.ts';
import { releaseHeldSeats } from './membership.ts';
import { advanceRun, countDown } from './next-battle.ts';
import { battleUnderWay, createRoom, type Room } from './room-state.ts';
import { broadcast, sendLobbies } from './updates.ts';

/** Rooms run and report their battles two ticks at a time. */
export const ROOM_TICK_MS = 2000 / TICKS_PER_SECOND;

interface Registration {
  room: Room;
  /** Of whoever asked for it. */
  address: string;
  tickedAt: number;
  onEnd(): void;
}

/** The rooms of one process, by code. */
export interface RoomRegistry {
  create(code: string, address: string, onEnd: () => void): Room | Dismissal;
  find(code: string): Room | undefined;
  /** A fault in `work` ends that room, and no other. */
  guard(code: string, work: () => void): void;
  tick(): void;
  endAll(dismissal: Dismissal): void;
}

export function createRegistry(firstField: string, maxRooms: number, jobs: JobQueue): RoomRegistry {
  const rooms = new Map<string, Registration>();

  function create(code: string, address: string, onEnd: () => void): Room | Dismissal {
    const others = [...rooms];
    if (others.filter(([, other]) => other.address === address).length >= LIMITS.roomsPerAddress) return 'tooManyRooms';
    if (others.length >= maxRooms) {
      const [neverEntered] = others.find(([, { room }]) => !room.entered) ?? [];
      if (!neverEntered) return 'serverFull';
      end(neverEntered, 'idle');
    }
    const room = createRoom(firstField, {
      add: (job) =>
        jobs.add(address, async () => {
          try {
            if (rooms.has(code)) await job();
          } catch (error) {
            fail(code, error);
          }
        }),
      isFull: () => jobs.isFull(address),
    });
    rooms.set(code, { room, address, tickedAt: performance.now(), onEnd });
    return room;
  }

  function end(code: string, dismissal: Dismissal) {
    const registration = rooms.get(code);
    if (!registration) return;
    rooms.delete(code);
    for (const member of registration.room.members) {
      member.connection?.close(dismissal);
      member.connection = null;
    }
    registration.onEnd();
  }

  function fail(code: string, error: unknown) {
    console.error(error);
    end(code, 'unavailable');
  }

  function guard(code: string, work: () => void) {
    try {
      work();
    } catch (error) {
      fail(code, error);
    }
  }

  /** Once an address has had its share of a round, its other rooms wait for the next, and go first in it. */
  function tick() {
    const spent = new Map<string, number>();
    let now = performance.now();
    for (const [code, registration] of [...rooms].sort(([, a], [, b]) => a.tickedAt - b.tickedAt)) {
      const { room, address } = registration;
      const spentBefore = spent.get(address) ?? 0;
      if (spentBefore > LIMITS.tickShareMs) continue;
      registration.tickedAt = now;
      guard(code, () => tickRoom(room, now, now + LIMITS.tickShareMs - spentBefore) || end(code, 'idle'));
      now = performance.now();
      spent.set(address, spentBefore + now - registration.tickedAt);
    }
  }

  return {
    create,
    find: (code) => rooms.get(code)?.room,
    guard,
    tick,
    endAll: (dismissal) => rooms.forEach((_, code) => end(code, dismissal)),
  };
}

/** Does all that time does to a room. False once the room is empty or idle, and should end. */
function tickRoom(room: Room, now: number, deadline: number): boolean {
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
