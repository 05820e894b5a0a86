import type { Dismissal } from '../../protocol/handshake.ts';
import type { JobQueue } from '../job-queue.ts';
import { LIMITS } from '../limits.ts';
import { createRoom, type Room } from './room-state.ts';
import { tickRoom } from './room-tick.ts';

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
