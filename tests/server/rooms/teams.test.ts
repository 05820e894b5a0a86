import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadTeamFields } from '../../../src/levels/fields.ts';
import { fieldText } from '../../../src/protocol/lobby.ts';
import { bareRoom, type BareRoom } from './support.ts';

const field = fieldText((await loadTeamFields())[0]);

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

async function teamRoom(keys: string) {
  const room = bareRoom();
  for (const key of keys) await room.join(key);
  await room.asOwner({ type: 'choose', choices: { field } });
  return room;
}

const cross = (room: BareRoom, key: string, team: 0 | 1) => room.send(key, { type: 'team', team });
const teamsOf = (room: BareRoom, keys: string) => [...keys].map((key) => room.seatOf(key)!.setup.team);
const sizes = ({ room }: BareRoom) =>
  [0, 1].map((team) => room.battle!.state.setup.seats.filter((seat) => seat.team === team).length);

test('people are dealt to the sides in turn, may cross over, and bots fill both', async () => {
  const room = await teamRoom('abcd');
  await cross(room, 'b', 0);
  await room.start();
  expect(teamsOf(room, 'abcd')).toEqual([0, 0, 0, 1]);
  expect(sizes(room)).toEqual([3, 3]);
  for (const { team, colour } of room.room.battle!.state.setup.seats) expect(colour).toBe(team);
});

test('nobody joins a full side, or crosses over in a battle', async () => {
  const room = await teamRoom('abcdefg');
  await cross(room, 'b', 0);
  await room.start();
  await cross(room, 'a', 1);
  expect([room.member('a').team, room.member('b').team]).toEqual([0, 1]);
});

test('a latecomer takes a bot’s seat on their side, and when there is none both sides grow', async () => {
  const room = await teamRoom('abc');
  await room.start();
  await room.join('d');
  expect(sizes(room)).toEqual([2, 2]);
  await room.join('e');
  expect(sizes(room)).toEqual([3, 3]);
  expect(teamsOf(room, 'abcde')).toEqual([0, 1, 0, 1, 0]);
});

test('someone who returns has their side and their hits on the base', async () => {
  const room = await teamRoom('ab');
  await cross(room, 'b', 0);
  await room.start();
  room.seatOf('b')!.progress.score = 7;
  await room.leave('b');
  await room.join('b');
  expect(room.seatOf('b')).toMatchObject({ seat: 1, setup: { team: 0 }, progress: { score: 7 } });
});

test('whoever comes and goes, the sides stay equal and everyone sits on their own', async () => {
  const moves = fc.tuple(fc.constantFrom('join', 'join', 'leave'), fc.constantFrom(...'bcdefghij'));
  const property = fc.asyncProperty(fc.array(moves, { minLength: 10, maxLength: 40 }), async (played) => {
    const room = await teamRoom('abc');
    await cross(room, 'b', 0);
    await room.start();
    for (const [move, key] of played) {
      await room[move](key);
      const [red, blue] = sizes(room);
      expect(red).toBe(blue);
      for (const [each, member] of room.room.people) {
        if (room.room.members.includes(member)) expect(room.seatOf(each)!.setup.team).toBe(member.team);
      }
    }
  });
  await fc.assert(property, { seed: 1985, numRuns: 40 });
});
