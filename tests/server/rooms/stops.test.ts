import '../../online/support/fixed-seed.ts';
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { UPGRADE_NAMES } from '../../../src/game/upgrades/catalogue.ts';
import type { Choice } from '../../../src/modes/runs/advance.ts';
import { isBusy, openDoors, stopOf } from '../../../src/modes/runs/run.ts';
import { LOBBY } from '../../../src/protocol/lobby.ts';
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
const own = (room: BareRoom, key: string) => room.runOf(key)!.own;
const memberOf = (room: BareRoom, key: string) => own(room, key).members[0];
const act = (room: BareRoom, key: string, choice: Choice, turn = memberOf(room, key).turn) =>
  room.send(key, { type: 'act', choice, turn });

/** Takes the last card on offer or leaves the stop, and votes for one of the doors. */
async function ready(room: BareRoom, key: string, door = 0) {
  const card = memberOf(room, key).offer.at(-1);
  if (isBusy(memberOf(room, key))) await act(room, key, card ? { type: 'take', card } : { type: 'pass' });
  const stop = openDoors(own(room, key)).at(door)!;
  await room.send(key, { type: 'vote', stop });
  return { card, stop };
}

test('each of two takes one of their own cards, and the door that both vote for is entered at once', async () => {
  const room = await choosing('Ada', 'Bo', 'Cy');
  expect(['Ada', 'Bo', 'Cy'].map((key) => memberOf(room, key).offer.length)).toEqual([3, 3, 0]);
  const { offer } = memberOf(room, 'Ada');
  await act(room, 'Ada', { type: 'take', card: UPGRADE_NAMES.find((name) => !offer.includes(name))! });
  // One has yet to choose, and the other only watches.
  for (const key of ['Ada', 'Cy']) await room.send(key, { type: 'vote', stop: 1 });
  expect([memberOf(room, 'Ada').offer, room.runOf('Ada')!.votes]).toEqual([offer, []]);

  const picks = [await ready(room, 'Ada', 2), await ready(room, 'Bo', 2)];
  expect(v.parse(LOBBY.entries.run, room.runOf('Bo'))).toEqual(room.runOf('Bo'));
  await room.pass(0);
  expect([battleIn(room), own(room, 'Bo').path]).toEqual([2, [0, picks[0].stop]]);
  expect([takenBy(room, 'Ada'), takenBy(room, 'Bo')]).toEqual(picks.map(({ card }) => [card]));
});

test('a run is shown from its first battle, and is gone if that is lost or stopped', async () => {
  const room = bareRoom();
  await room.join('Ada');
  await room.asOwner({ type: 'choose', choices: { mode: 'expedition' } });
  for (const end of [() => room.decide('lost'), () => room.asOwner({ type: 'stop' })]) {
    await room.start();
    expect(v.parse(LOBBY.entries.run, room.runOf('Ada'))!.own.results).toEqual([]);
    expect(memberOf(room, 'Ada').seat.upgrades).toEqual(room.seatOf('Ada')!.setup.upgrades);
    await end();
    expect(room.runOf('Ada')).toBeNull();
  }
});

test('two who vote for different doors have their way by turns', async () => {
  const room = await choosing('Ada', 'Bo');
  for (const winner of [0, 1, 0]) {
    const votes = [await ready(room, 'Ada', 0), await ready(room, 'Bo', -1)];
    expect(room.runOf('Ada')!.votes[0].stop).toBe(votes[winner].stop);
    for (const wait of [0, 1500]) await room.pass(wait);
    expect(own(room, 'Ada').path.at(-1)).toBe(votes[winner].stop);
    if (!room.room.battle!.concluded) await room.decide('won');
  }
});

test('each has their own shelf and scrap in a shop, a second tap buys nothing, and the base is shared', async () => {
  const room = await choosing('Ada', 'Bo');
  const route = own(room, 'Ada').route;
  const shop = route.findIndex(({ kind }) => kind === 'shop');
  const before = route.findIndex(({ doors }) => doors.includes(shop));
  for (const key of ['Ada', 'Bo']) await ready(room, key, route[before].lane);
  await room.pass(0);
  const { state } = room.room.battle!;
  state.baseHitsLeft -= 3;
  for (const seat of state.seats) seat.scrap = 100;
  await room.decide('won');
  for (const key of ['Ada', 'Bo']) await ready(room, key, route[before].doors.indexOf(shop));
  await room.pass(0);
  expect(stopOf(own(room, 'Bo')).kind).toBe('shop');

  const [ada, bo] = [memberOf(room, 'Ada'), memberOf(room, 'Bo')];
  const ware = ada.visit!.wares.findIndex(({ kind }) => kind === 'repair');
  for (const _ of [1, 2]) await act(room, 'Ada', { type: 'buy', ware }, ada.turn);
  expect(memberOf(room, 'Ada').seat.scrap).toBe(ada.seat.scrap! - ada.visit!.wares[ware].price);
  expect([memberOf(room, 'Bo'), own(room, 'Bo').baseDamage]).toEqual([bo, 2]);
  await room.startAfterWaiting();
  expect(room.room.battle!.state.baseHitsLeft).toBe(room.room.battle!.state.rules.baseHits - 2 + spareHits(room));
});

const spareHits = ({ room }: BareRoom) =>
  room.battle!.state.rules.seats.reduce((sum, { build }) => sum + build.baseHits, 0);

test.each([
  ['the owner dithers', 'Bo', 'Ada', () => {}],
  ['the guest dithers', 'Ada', 'Bo', () => {}],
  ['the other is away', 'Bo', 'Ada', (room: BareRoom) => room.drop('Ada')],
])('one who has voted waits half a minute at most when %s', async (_, quick, slow, then) => {
  const room = await choosing('Ada', 'Bo');
  const { stop } = await ready(room, quick, 1);
  await room.pass(LIMITS.choosingMs - 1000);
  then(room);
  await act(room, slow, { type: 'reroll' });
  await room.start();
  expect([battleIn(room), room.runOf(slow)!.startsIn]).toEqual([1, 1000]);

  const [first] = memberOf(room, slow).offer;
  await room.pass(1000);
  expect([own(room, slow).path, takenBy(room, slow)]).toEqual([[0, stop], [first]]);
});

test('while nobody is there and ready, the room waits', async () => {
  const room = await choosing('Ada', 'Bo');
  await room.pass(10 * LIMITS.choosingMs);
  await ready(room, 'Bo');
  await room.leave('Bo');
  for (const wait of [0, 2 * LIMITS.choosingMs]) await room.pass(wait);
  expect([battleIn(room), room.runOf('Ada')!.startsIn]).toEqual([1, null]);
});

test('a look at another mode stops the countdown and keeps the cards, and starting over drops them', async () => {
  const room = await choosing('Ada', 'Bo');
  const { offer } = memberOf(room, 'Ada');
  await ready(room, 'Bo');
  await room.asOwner({ type: 'choose', choices: { mode: 'arena' } });
  await room.pass(2 * LIMITS.choosingMs);
  await room.asOwner({ type: 'choose', choices: { mode: 'expedition' } });
  await room.pass(0);
  expect([memberOf(room, 'Ada').offer, room.runOf('Ada')!.startsIn]).toEqual([offer, LIMITS.choosingMs]);

  await room.send('Bo', { type: 'startOver' });
  expect(room.runOf('Ada')).not.toBe(null);
  await room.asOwner({ type: 'startOver' });
  await room.pass(2 * LIMITS.choosingMs);
  expect([room.runOf('Ada'), room.room.battlesStarted]).toEqual([null, 1]);
});

test('rerolls are one’s own for the whole run, and a second tap on a hand costs none', async () => {
  const room = await choosing('Ada', 'Bo');
  const [before, other] = [memberOf(room, 'Ada'), room.runOf('Bo')];
  for (const _ of [1, 2]) await act(room, 'Ada', { type: 'reroll' }, before.turn);
  expect(memberOf(room, 'Ada').offer.filter((name) => before.offer.includes(name))).toEqual([]);
  expect(room.runOf('Bo')).toEqual(other);

  await room.leave('Ada');
  await room.join('Ada');
  await room.startAfterWaiting();
  await room.decide('won');
  expect(['Ada', 'Bo'].map((key) => memberOf(room, key).rerolls)).toEqual([before.rerolls - 1, before.rerolls]);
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

test('two go through a whole run and on into endless play', async () => {
  const room = await choosing('Ada', 'Bo');
  while (battleIn(room) < 16) {
    await room.startAfterWaiting();
    await room.decide('won');
  }
  expect(own(room, 'Ada').results).toHaveLength(16);
  expect(v.is(LOBBY.entries.run, room.runOf('Bo'))).toBe(true);
});

test('both people drive the tank that the owner chose, from one battle to the next', async () => {
  const room = bareRoom();
  const hulls = () => room.room.battle!.state.setup.seats.map(({ hull }) => hull);
  for (const key of ['Ada', 'Bo']) await room.join(key);
  await room.asOwner({ type: 'choose', choices: { mode: 'expedition', tank: 'crab' } });
  await room.start();
  expect(hulls()).toEqual(['crab', 'crab']);
  await room.decide('won');
  for (const key of ['Ada', 'Bo']) await ready(room, key);
  await room.pass(0);
  expect([battleIn(room), ...hulls()]).toEqual([2, 'crab', 'crab']);
});
