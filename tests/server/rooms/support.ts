import { vi } from 'vitest';
import { loadArenaFields } from '../../../src/levels/fields.ts';
import { VERSION } from '../../../src/protocol/handshake.ts';
import { fieldText, type Command } from '../../../src/protocol/lobby.ts';
import { encodeClientMessage } from '../../../src/protocol/messages.ts';
import type { Job } from '../../../src/server/job-queue.ts';
import { isBetweenStops, runShownTo } from '../../../src/server/rooms/stops.ts';
import { receive } from '../../../src/server/rooms/commands.ts';
import { admit, connect, disconnect, holderOf, releaseHeldSeats } from '../../../src/server/rooms/membership.ts';
import { goThroughDoor, startNextBattle } from '../../../src/server/rooms/next-battle.ts';
import { createRegistry } from '../../../src/server/rooms/registry.ts';
import type { Room } from '../../../src/server/rooms/room-state.ts';
import { seatOf } from '../../../src/server/rooms/seating.ts';
import { BOT_NAMES } from '../../online/support/player.ts';

const FIELD = fieldText((await loadArenaFields())[0]);

export type BareRoom = ReturnType<typeof bareRoom>;

/** A room without sockets, whose people are known by their keys. It needs a fake `performance`. */
export function bareRoom() {
  const jobs: Job[] = [];
  const registry = createRegistry(FIELD, 1, { add: (_, job) => jobs.push(job), isFull: () => false });
  const room = registry.create('1', '', () => {}) as Room;
  const member = (key: string) => room.people.get(key)!;

  async function runJobs() {
    while (jobs.length > 0) await jobs.shift()!();
  }
  async function send(sender, command: Command) {
    if (sender?.connection) receive(room, sender, encodeClientMessage(command));
    await runJobs();
  }
  async function pass(milliseconds: number) {
    vi.advanceTimersByTime(milliseconds);
    registry.tick();
    await runJobs();
  }

  return {
    room,
    member,
    pass,
    /** Resolves to the refusal, if there is one. */
    async join(key: string, looks = {}) {
      const profile = { name: key, colour: 0, hull: 'ranger' as const, ...looks };
      const admission = admit(room, { version: VERSION, key, profile, nameStem: 'Player' }, true);
      if (typeof admission === 'string') return admission;
      connect(room, holderOf(room, admission.token)!, { send() {}, close() {} });
      await runJobs();
    },
    drop: (key: string) => member(key)?.connection && disconnect(room, member(key)),
    leave: (key: string) => send(member(key), { type: 'leave' }),
    /** Everyone who is away has been so for too long. */
    async giveUpWaiting() {
      releaseHeldSeats(room, Infinity);
      await runJobs();
    },
    asOwner: (command: Command) => send(room.owner, command),
    send: (key: string, command: Command) => send(member(key), command),
    runOf: (key: string) => runShownTo(room, member(key)),
    start: () => send(room.owner, { type: 'start', botNames: BOT_NAMES }),
    /** As when every countdown runs out. */
    async startAfterWaiting() {
      if (!isBetweenStops(room)) await startNextBattle(room, BOT_NAMES);
      while (isBetweenStops(room)) await goThroughDoor(room);
      await runJobs();
    },
    async decide(result: 'won' | 'lost') {
      const battle = room.battle!;
      battle.state.outcome = { result, cause: 'time', tick: battle.state.tick, winners: [] };
      while (!battle.concluded) await pass(500);
    },
    seatOf(key: string) {
      const seat = room.battle && member(key) ? seatOf(room.battle, member(key)) : null;
      if (seat === null) return null;
      const { setup, seats } = room.battle!.state;
      return { seat, setup: setup.seats[seat], progress: seats[seat] };
    },
  };
}
