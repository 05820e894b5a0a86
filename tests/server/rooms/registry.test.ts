import { beforeEach, expect, test, vi } from 'vitest';
import { LIMITS } from '../../../src/server/limits.ts';
import { createJobQueue } from '../../../src/server/job-queue.ts';
import { admit, holderOf } from '../../../src/server/rooms/membership.ts';
import { createRegistry } from '../../../src/server/rooms/registry.ts';
import type { Room } from '../../../src/server/rooms/room-state.ts';
import { joinRequest } from '../../online/support/player.ts';
import { bareRoom } from './support.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  return () => vi.useRealTimers();
});

/** Each room's code starts with its address. `onTick` is called as a room sends its lobby, which each always has to. */
function registryOf(codes: string[], onTick: (code: string) => void) {
  const registry = createRegistry('', codes.length, createJobQueue());
  for (const code of codes) {
    const room = registry.create(code, code[0], () => {}) as Room;
    const { token } = admit(room, { version: 0, ...joinRequest() }, true) as { token: string };
    holderOf(room, token)!.connection = { send: () => ((room.lobbyChanged = true), onTick(code)), close() {} };
    room.lobbyChanged = true;
  }
  return registry;
}

test('slow rooms of one address take turns, and hold nobody else up', () => {
  const ticked: string[] = [];
  const registry = registryOf(['a1', 'a2', 'a3', 'b1'], (code) => {
    ticked.push(code);
    vi.advanceTimersByTime(code === 'b1' ? 1 : LIMITS.tickShareMs + 1);
  });
  vi.advanceTimersByTime(1);
  const rounds = [1, 2, 3].map(() => (registry.tick(), ticked.splice(0).sort()));
  expect(rounds).toEqual([
    ['a1', 'b1'],
    ['a2', 'b1'],
    ['a3', 'b1'],
  ]);
});

test('a slow battle that has fallen behind catches up over several rounds', async () => {
  const { room, join, start, pass } = bareRoom();
  await join('Ada');
  await start();
  // Each tick reads the input that is held, and so takes this long.
  const read = () => (vi.advanceTimersByTime(LIMITS.tickShareMs / 2.5), 0);
  Object.defineProperty(room.battle!.drivers[0].queue, 'held', { get: read });
  const ticks = [];
  for (const wait of [400, 0]) ticks.push(await pass(wait).then(() => room.battle!.state.tick));
  expect(ticks).toEqual([3, 6]);
});

test('a fault in one room ends that room alone', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const registry = registryOf(['a1', 'a2'], (code) => {
    if (code === 'a1') throw new Error('broken');
  });
  registry.tick();
  expect(['a1', 'a2'].filter(registry.find)).toEqual(['a2']);
});
