import '../../online/support/fixed-seed.ts';
import { beforeEach, expect, test, vi } from 'vitest';
import { UPGRADE_NAMES } from '../../../src/game/upgrades/catalogue.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { bareRoom, type BareRoom } from './support.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  return () => vi.useRealTimers();
});

/** An Expedition whose first battle is won. */
async function choosing(...keys: string[]) {
  const room = bareRoom();
  for (const key of keys) await room.join(key);
  await room.asOwner({ type: 'choose', choices: { mode: 'expedition' } });
  await room.start();
  await room.decide('won');
  return room;
}

const battleIn = ({ room }: BareRoom) => room.battle!.state.setup.run!.battle;
const takenBy = (room: BareRoom, key: string) => room.seatOf(key)!.setup.upgrades!.slice(1);

async function pick(room: BareRoom, key: string, card = 2) {
  const upgrade = room.runOf(key)!.offer[card];
  await room.send(key, { type: 'pick', upgrade });
  return upgrade;
}

test('each of two takes one of their own cards, and the next battle starts by itself', async () => {
  const room = await choosing('Ada', 'Bo', 'Cy');
  expect(['Ada', 'Bo', 'Cy'].map((key) => room.runOf(key)!.offer.length)).toEqual([3, 3, 0]);
  const { offer } = room.runOf('Ada')!;
  const notOffered = UPGRADE_NAMES.find((name) => !offer.includes(name))!;
  for (const key of ['Ada', 'Cy']) await room.send(key, { type: 'pick', upgrade: notOffered });
  expect(room.runOf('Ada')).toMatchObject({ offer, startsIn: null });

  const picks = [await pick(room, 'Ada'), await pick(room, 'Bo')];
  await room.send('Ada', { type: 'pick', upgrade: offer[0] });
  for (const wait of [0, 1500]) await room.pass(wait);
  expect(battleIn(room)).toBe(2);
  expect([takenBy(room, 'Ada'), takenBy(room, 'Bo')]).toEqual(picks.map((name) => [name]));
});

test.each([
  ['the owner dithers', 'Bo', 'Ada', () => {}],
  ['the guest dithers', 'Ada', 'Bo', () => {}],
  ['the other is away', 'Bo', 'Ada', (room: BareRoom) => room.drop('Ada')],
])('one who has chosen waits half a minute at most when %s', async (_, quick, slow, then) => {
  const room = await choosing('Ada', 'Bo');
  await pick(room, quick);
  await room.pass(LIMITS.choosingMs - 1000);
  then(room);
  await room.send(slow, { type: 'reroll', left: 3 });
  await room.start();
  expect([battleIn(room), room.runOf(slow)!.startsIn]).toEqual([1, 1000]);

  const [first] = room.runOf(slow)!.offer;
  await room.pass(1000);
  expect([battleIn(room), takenBy(room, slow)]).toEqual([2, [first]]);
});

test('while nobody is there and ready, the room waits', async () => {
  const room = await choosing('Ada', 'Bo');
  await room.pass(10 * LIMITS.choosingMs);
  await pick(room, 'Bo');
  await room.leave('Bo');
  for (const wait of [0, 2 * LIMITS.choosingMs]) await room.pass(wait);
  expect([battleIn(room), room.runOf('Ada')!.startsIn]).toEqual([1, null]);
});

test('a look at another mode stops the countdown and keeps the cards, and starting over drops them', async () => {
  const room = await choosing('Ada', 'Bo');
  const { offer } = room.runOf('Ada')!;
  await pick(room, 'Bo');
  await room.asOwner({ type: 'choose', choices: { mode: 'arena' } });
  await room.pass(2 * LIMITS.choosingMs);
  await room.asOwner({ type: 'choose', choices: { mode: 'expedition' } });
  await room.pass(0);
  expect(room.runOf('Ada')).toMatchObject({ battle: 2, offer, startsIn: LIMITS.choosingMs });

  await room.send('Bo', { type: 'startOver' });
  expect(room.runOf('Ada')).not.toBe(null);
  await room.asOwner({ type: 'startOver' });
  await room.pass(2 * LIMITS.choosingMs);
  expect([room.runOf('Ada'), room.room.battlesStarted]).toEqual([null, 1]);
});

test('rerolls are one’s own for the whole run, and a second tap on a hand costs none', async () => {
  const room = await choosing('Ada', 'Bo');
  const [before, other] = [room.runOf('Ada')!, room.runOf('Bo')];
  for (const left of [3, 3]) await room.send('Ada', { type: 'reroll', left });
  expect(room.runOf('Ada')!.offer.filter((name) => before.offer.includes(name))).toEqual([]);
  expect(room.runOf('Bo')).toEqual(other);

  await room.leave('Ada');
  await room.join('Ada');
  await room.startAfterWaiting();
  await room.decide('won');
  expect(['Ada', 'Bo'].map((key) => room.runOf(key)!.rerolls)).toEqual([2, 3]);
});

test('a bot, and then a newcomer, set out with an upgrade for each battle missed', async () => {
  const room = await choosing('Ada');
  await room.startAfterWaiting();
  await room.decide('won');
  await room.startAfterWaiting();
  expect(room.room.battle!.state.setup.seats[1]).toMatchObject({ wingman: true, upgrades: { length: 3 } });
  await room.join('Bo');
  expect(room.seatOf('Bo')!.setup).toMatchObject({ wingman: false, score: 0, upgrades: { length: 3 } });
});
