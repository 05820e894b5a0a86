import '../../online/support/fixed-seed.ts';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { createSeat } from '../../../src/game/battle.ts';
import { ARENA_HULLS } from '../../../src/game/kinds.ts';
import type { SeatSetup } from '../../../src/game/setup.ts';
import type { UpgradeName } from '../../../src/game/upgrades/catalogue.ts';
import { needsRoom } from '../../../src/modes/expedition/slots.ts';
import { ROOM_MODE_NAMES } from '../../../src/protocol/lobby.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { ROOM_MODES } from '../../../src/server/rooms/room-modes.ts';
import { isBetweenBattles, lineupOf } from '../../../src/server/rooms/room-state.ts';
import { sendLobbies } from '../../../src/server/rooms/updates.ts';
import { bareRoom, type BareRoom } from './support.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  return () => vi.useRealTimers();
});

async function battleOf(keys: string[], choices = {}) {
  const room = bareRoom();
  for (const key of keys) await room.join(key);
  await room.asOwner({ type: 'choose', choices });
  await room.start();
  return room;
}

const earn = (room: BareRoom, key: string, progress: object) => Object.assign(room.seatOf(key)!.progress, progress);
const ADA = { lives: 7, stars: 3, score: 9000 };
const BO = { lives: 2, stars: 1, score: 400 };

test('when the owner leaves a campaign, the friend goes on with their own, and so does the owner on returning', async () => {
  const room = await battleOf(['Ada', 'Bo'], { mode: 'campaign' });
  earn(room, 'Ada', ADA);
  earn(room, 'Bo', BO);
  await room.leave('Ada');
  await room.decide('won');
  await room.start();
  expect(room.room.battle!.state.setup).toMatchObject({
    stage: 2,
    seats: [
      { name: 'Bo', colour: 1, wingman: false, ...BO },
      { wingman: true, score: 0, stars: 0 },
    ],
  });
  await room.join('Ada');
  expect(room.seatOf('Ada')).toMatchObject({ setup: { name: 'Ada', wingman: false }, progress: ADA });
});

test('a look at another mode keeps the run, and a loss or another stage starts it over', async () => {
  const room = await battleOf(['Ada'], { mode: 'campaign' });
  async function scoreAfter(result: 'won' | 'lost', ...changes: object[]) {
    earn(room, 'Ada', ADA);
    await room.decide(result);
    for (const choices of changes) await room.asOwner({ type: 'choose', choices });
    await room.start();
    return [room.room.battle!.state.setup.stage, room.seatOf('Ada')!.progress.score];
  }
  expect(await scoreAfter('won', { mode: 'arena', bots: 3 }, { mode: 'campaign' })).toEqual([2, 9000]);
  expect(await scoreAfter('lost')).toEqual([2, 0]);
  expect(await scoreAfter('won', { stage: 1 })).toEqual([1, 0]);
});

test('the lobby says when a change of stage would drop what is carried, so that its owner is asked', async () => {
  const room = await battleOf(['Ada'], { mode: 'campaign' });
  const sent = vi.spyOn(room.member('Ada').connection!, 'send');
  const carriesOver = () => {
    sendLobbies(room.room);
    return /"carriesOver":(\w+)/.exec(sent.mock.lastCall![0].toString())![1];
  };
  await room.decide('won');
  expect(carriesOver()).toBe('true');
  await room.asOwner({ type: 'choose', choices: { stage: 9 } });
  expect(carriesOver()).toBe('false');
});

test('back in an Arena after too long, when another has left, one has one’s own seat and kills', async () => {
  const room = await battleOf(['Ada', 'Bo', 'Cy']);
  earn(room, 'Bo', { kills: 2 });
  earn(room, 'Cy', { kills: 5 });
  await room.leave('Bo');
  room.drop('Cy');
  await room.giveUpWaiting();
  expect(room.seatOf('Cy')).toBe(null);
  await room.join('Cy');
  expect(room.seatOf('Cy')).toMatchObject({ seat: 2, setup: { name: 'Cy', colour: 2 }, progress: { kills: 5 } });
});

test('the campaign is played in the lobby’s colours', async () => {
  const room = bareRoom();
  await room.join('Ada', { colour: 1 });
  await room.asOwner({ type: 'choose', choices: { mode: 'campaign' } });
  await room.start();
  const colours = () => room.room.battle!.state.setup.seats.map(({ colour }) => colour);
  expect(colours()).toEqual([1, 0]);
  await room.join('Bo', { colour: 5 });
  expect(colours()).toEqual([1, 5]);
});

test.each([
  ['\u200b', 'Player 2'],
  ['\u2800\u3164', 'Player 2'],
  ['\u0301', 'Player 2'],
  ['Ada\u200b', 'Ada\u200b 2'],
  ['ａｄａ', 'ａｄａ 2'],
  ['👩‍🚀', '👩‍🚀'],
])('beside Ada, the name %j becomes %j', async (name, given) => {
  const room = bareRoom();
  await room.join('Ada');
  await room.join('Bo', { name });
  expect(room.member('Bo').profile.name).toBe(given);
});

test('a bot gives up its name to a person, at the start or later', async () => {
  const room = await battleOf(['A'], { bots: 2 });
  const names = () => room.room.battle!.state.setup.seats.map(({ name }) => name);
  expect(names()).toEqual(['A', 'B', 'C']);
  await room.join('c');
  expect(names()).toEqual(['A', 'B', 'D', 'c']);
});

test('a locked room lets in only those who have been in, and a crowd does not make it forget a removal', async () => {
  const room = await battleOf(['Ada', 'Bo', 'Cy']);
  await room.asOwner({ type: 'remove', id: room.member('Cy').id });
  for (let visitor = 0; visitor < 2 * LIMITS.knownPeople; visitor++) {
    await room.join(`${visitor}`);
    await room.leave(`${visitor}`);
  }
  expect(room.room.people.size).toBe(LIMITS.knownPeople);
  await room.leave('Bo');
  await room.asOwner({ type: 'lock', locked: true });
  expect([await room.join('Bo'), await room.join('Cy'), await room.join('Di')]).toEqual([
    undefined,
    'removed',
    'roomLocked',
  ]);
});

const KEYS = [...'012345678'];
const ACTIONS = [
  'join',
  'join',
  'join',
  'drop',
  'leave',
  'remove',
  'wait',
  'play',
  'play',
  'won',
  'won',
  'lost',
  'stop',
];
const CARD_ACTIONS = ['pick', 'pick', 'pick', 'reroll'];

/** A whole seat, but for how it is shown and when its tank comes. */
function belongings({ setup, progress }) {
  const { name: _name, colour: _colour, ...carried } = setup;
  const { respawn: _respawn, destroyedBy: _destroyedBy, ...earned } = progress;
  return structuredClone({ carried, earned });
}

test.each(ROOM_MODE_NAMES)('whoever comes and goes in the %s, nobody gets another’s tank or progress', async (mode) => {
  const actions = fc.array(
    fc.tuple(fc.constantFrom(...ACTIONS, ...(mode === 'expedition' ? CARD_ACTIONS : [])), fc.constantFrom(...KEYS)),
    {
      maxLength: 60,
      size: 'max',
    },
  );
  const seen = { returns: 0, carries: 0, picks: 0, firstCards: 0 };

  async function run(crowd: number, steps: [string, string][]) {
    const room = bareRoom();
    const join = (key: string) => room.join(key, { name: 'A', hull: ARENA_HULLS[Number(key) % ARENA_HULLS.length] });
    for (const key of KEYS.slice(0, 2)) await join(key);
    await room.asOwner({ type: 'choose', choices: { mode, bots: crowd - 3 } });

    /** By person: what they have in this battle, and what they took from the run's last. */
    let own = new Map<string, ReturnType<typeof belongings>>();
    const banked = new Map<string, Partial<SeatSetup>>();
    /** The cards that each has yet to choose from. */
    const offers = new Map<string, UpgradeName[]>();
    /** Those who have beaten a boss, and have its second hand to come. */
    const owed = new Set<string>();
    const tankOwners = new Map<number, unknown>();
    const removed = new Set<string>();
    const noteOwnPlay = () => KEYS.forEach((key) => room.seatOf(key) && own.set(key, belongings(room.seatOf(key)!)));

    function take(key: string, upgrade: UpgradeName) {
      banked.get(key)!.upgrades!.push(upgrade);
      offers.delete(key);
      if (!owed.delete(key)) return;
      expect(memberOf(key)!.offer).not.toEqual([]);
      offers.set(key, memberOf(key)!.offer);
    }

    const memberOf = (key: string) => room.member(key) && room.runOf(key)?.own.members[0];
    const act = (key: string, choice) => room.send(key, { type: 'act', choice, turn: memberOf(key)?.turn ?? 0 });

    function checkCards() {
      for (const key of KEYS.filter(room.member)) {
        expect(memberOf(key)?.offer ?? []).toEqual(offers.get(key) ?? []);
        if (mode === 'expedition' && banked.has(key)) expect(memberOf(key)!.seat).toMatchObject(banked.get(key)!);
      }
    }

    /** The way to the next battle may add to what each has: a first card, and perhaps a repair. */
    function bankStops() {
      if (!room.room.runs.has(mode)) return;
      for (const key of KEYS.filter((each) => memberOf(each) && (banked.has(each) || room.seatOf(each)))) {
        const { lives, stars, score, scrap, upgrades } = memberOf(key)!.seat;
        const before = banked.get(key);
        if (before)
          expect([score, upgrades.slice(0, before.upgrades!.length)]).toEqual([before.score, before.upgrades]);
        if (offers.has(key) && before!.upgrades!.length < 6)
          expect(upgrades[before!.upgrades!.length]).toBe(offers.get(key)![0]);
        banked.set(key, { lives, stars, score, scrap, upgrades: [...upgrades] });
      }
      offers.clear();
      owed.clear();
    }

    function check() {
      const { state, drivers, plan } = room.room.battle!;
      for (const key of KEYS.filter(room.seatOf)) {
        const seat = room.seatOf(key)!;
        const { profile } = room.member(key);
        const setup = { ...ROOM_MODES[mode].freshSeat(state.setup, seat.seat, profile, plan), ...banked.get(key) };
        expect(belongings(seat)).toEqual(own.get(key) ?? belongings({ setup, progress: createSeat(setup) }));
        expect(seat.setup).toMatchObject({ name: profile.name, colour: profile.colour });
        expect(removed).not.toContain(key);
        if (banked.has(key)) seen.carries += 1;
      }
      for (const { id, seat } of state.tanks.filter((tank) => drivers[tank.seat])) {
        if (!tankOwners.has(id)) tankOwners.set(id, drivers[seat].member);
        expect(drivers[seat].member).toBe(tankOwners.get(id));
      }
      for (const looks of ['name', 'colour']) {
        expect(new Set(state.setup.seats.map((seat) => seat[looks])).size).toBe(drivers.length);
      }
      noteOwnPlay();
    }

    for (const [turn, [action, anyKey]] of steps.entries()) {
      const key = KEYS[Number(anyKey) % crowd];
      const needsBattle = ['play', 'won', 'lost', 'stop'].includes(action) || mode !== 'expedition';
      if (needsBattle && isBetweenBattles(room.room)) {
        if (!room.room.owner) return;
        await join(KEYS.find((each) => room.member(each) === room.room.owner)!);
        await room.startAfterWaiting();
        seen.firstCards += offers.size;
        bankStops();
        own = new Map();
        tankOwners.clear();
        check();
      }
      if (action === 'join') {
        if (own.has(key) && !room.seatOf(key)) seen.returns += 1;
        expect((await join(key)) === 'removed').toBe(removed.has(key));
      } else if (action === 'drop') room.drop(key);
      else if (action === 'leave') await room.leave(key);
      else if (action === 'wait') await room.giveUpWaiting();
      else if (action === 'stop') await room.asOwner({ type: 'stop' });
      else if (action === 'pick') {
        // Any card on the table, be it their own or another's.
        const cards = [...offers.values()].flat();
        const upgrade = cards[turn % cards.length] ?? 'twin';
        const hasRoom = memberOf(key) && !needsRoom(room.runOf(key)!.own, 0, upgrade);
        await act(key, { type: 'take', card: upgrade });
        if (
          room.member(key)?.connection &&
          lineupOf(room.room).includes(room.member(key)) &&
          offers.get(key)?.includes(upgrade) &&
          hasRoom
        ) {
          take(key, upgrade);
          seen.picks += 1;
        }
      } else if (action === 'reroll') {
        if (memberOf(key)?.rerolls) await act(key, { type: 'reroll' });
        if (offers.has(key)) offers.set(key, memberOf(key)!.offer);
      } else if (action === 'remove') {
        await room.asOwner({ type: 'remove', id: room.member(key)?.id ?? 0 });
        if (room.member(key)?.removed) removed.add(key);
      } else if (action === 'play') {
        // No two people, and no two moments, have the same figures.
        for (const each of KEYS.filter(room.seatOf)) {
          const mark = Number(each) + 1;
          earn(room, each, { score: 1000 * mark + turn, lives: 10 + mark, stars: mark % 4, kills: mark % 5 });
        }
        await room.pass(50);
        noteOwnPlay();
      } else {
        await room.decide(action as 'won' | 'lost');
        noteOwnPlay();
        if (action === 'lost' || !ROOM_MODES[mode].next) banked.clear();
        else {
          for (const [each, { carried, earned }] of own) {
            const { lives, stars, score } = earned;
            banked.set(each, { lives, stars, score, ...(carried.upgrades && { upgrades: [...carried.upgrades] }) });
            if (mode === 'expedition') {
              offers.set(each, memberOf(each)!.offer);
              if (room.room.battle!.state.setup.level.boss) owed.add(each);
              banked.get(each)!.scrap = memberOf(each)!.seat.scrap;
            }
          }
        }
      }
      if (room.room.members.length === 0) return;
      checkCards();
      if (room.room.battle && !room.room.battle.concluded) check();
    }
  }

  await fc.assert(fc.asyncProperty(fc.constantFrom(3, 4, KEYS.length), actions, run), {
    seed: 1,
    numRuns: 60,
    endOnFailure: true,
  });
  expect(seen.returns).toBeGreaterThan(10);
  if (ROOM_MODES[mode].next) expect(seen.carries).toBeGreaterThan(10);
  if (mode === 'expedition') expect(Math.min(seen.picks, seen.firstCards)).toBeGreaterThan(5);
});
