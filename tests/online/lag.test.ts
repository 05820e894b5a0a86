import './support/fixed-seed.ts';
import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DOWN, UP } from '../../src/game/geometry.ts';
import { makeInput, NO_INPUT } from '../../src/game/input.ts';
import { tankOf } from '../../src/game/queries.ts';
import { ENEMY } from '../../src/game/state.ts';
import { delayOf } from '../../src/online/timing.ts';
import { ROOM_MODES } from '../../src/server/rooms/room-modes.ts';
import { startAtBattle } from './support/late-start.ts';
import { skilfully, start, type Player } from './support/player.ts';
import { watch } from './support/watch.ts';
import { startWorld, type World } from './support/world.ts';

const LAG = { roundTrip: 150, jitter: 20 };

async function laggingParty(world: World, count: number) {
  const proxies = await Promise.all(Array.from({ length: count }, () => world.proxy(LAG)));
  const party = await world.gather(
    count,
    proxies.map(({ url }) => url),
  );
  return { proxies, party };
}

const ownTank = ({ session: { match } }: Player) => tankOf(match!.state, match!.seat!)!;

test('at 150 ms the own tank turns, drives and fires on the very tick of the press', async () => {
  const world = await startWorld();
  const {
    party: [ada],
  } = await laggingParty(world, 2);
  start(ada);
  await world.until(() => ada.session.match?.confirmed.tick > 60);
  expect(delayOf(ada.session.timing)).toBeGreaterThan(130);

  const before = { ...ownTank(ada) };
  const direction = before.facing === UP ? DOWN : UP;
  let first;
  ada.drive = () => makeInput(direction, true);
  ada.onTick = (_, events) => (first ??= { tank: { ...ownTank(ada) }, events });
  await world.until(() => first);

  expect(first.tank.facing).toBe(direction);
  expect(Math.abs(first.tank.y - before.y)).toBe(ada.session.match!.state.rules.tanks.ranger.speed);
  expect(first.events).toContainEqual(expect.objectContaining({ type: 'fired', seat: 0 }));
  expect(tankOf(ada.session.match!.confirmed, 0)!.facing).toBe(before.facing);
});

function startExpeditionsAt(battle: number) {
  const spy = vi.spyOn(ROOM_MODES.expedition, 'start').mockImplementation(startAtBattle(battle));
  onTestFinished(() => spy.mockRestore());
}

/** Those that are played when predicted. */
const PREDICTED = [
  'fired',
  'bulletStopped',
  'tankHit',
  'actionBegun',
  'blast',
  'dashed',
  'dashCrushed',
  'dashEnded',
  'dashReady',
];

test.each([
  ['the Arena', 8, { mode: 'arena' }, 'tankDestroyed'],
  ['the first stage', 2, { mode: 'campaign' }, 'tankDestroyed'],
  ['the Iron King’s fight', 2, { mode: 'campaign', stage: 35 }, 'actionBegun'],
  ['a late Expedition battle', 2, { mode: 'expedition' }, 'upgradeFired'],
] as const)(
  'at 150 ms in %s the own tank is predicted exactly, and nothing is lost or heard twice',
  async (_, count, choices, typical) => {
    startExpeditionsAt(14);
    const world = await startWorld();
    const { party } = await laggingParty(world, count);
    const reports = party.map(watch);
    for (const player of party) player.drive = skilfully();
    party[0].session.send({ type: 'choose', choices });
    start(party[0]);
    await world.pass(20_000);
    for (const player of party) player.drive = () => NO_INPUT;
    await world.pass(1000);

    const results = reports.map((report) => report());
    const total = (key: 'exact' | 'compared') => results.reduce((sum, result) => sum + result[key], 0);
    expect(total('compared')).toBeGreaterThan(count * 600);
    expect(total('exact') / total('compared')).toBeGreaterThanOrEqual(0.98);

    for (const [seat, { heard, happened, distinct }] of results.entries()) {
      const events = heard.map(({ event }) => event);
      const wrecks = (list) => list.filter(({ type }) => type === 'tankDestroyed').map(({ tankId }) => tankId);
      expect(events.map(({ type }) => type)).toContain(typical);
      expect(wrecks(events)).toEqual(wrecks(happened).slice(0, wrecks(events).length));
      expect(party[seat].session.match!.syncs).toBe(1);

      const sure = (list) => list.filter(({ type }) => !PREDICTED.includes(type) && type !== 'tankDestroyed');
      expect(sure(events)).toEqual(sure(happened));
      const isAnothers = (event) => event.type === 'fired' && event.seat !== seat && event.seat !== ENEMY;
      const gunsOf = (list) => list.filter(isAnothers).map(({ tankId, direction }) => [tankId, direction]);
      expect(gunsOf(events)).toEqual(gunsOf(happened));

      // A prediction can be wrong and add a sound now and then. A rerun tick heard again would multiply them.
      const count = (list, type) => list.filter((event) => event.type === type).length;
      for (const type of ['fired', 'bulletStopped']) {
        expect(Math.abs(count(events, type) / count(distinct, type) - 1), type).toBeLessThan(0.15);
      }
      // A signal is rare, and an enemy that the partner destroys in time never gives the one that was predicted.
      for (const type of ['actionBegun', 'blast']) {
        expect(count(events, type), type).toBeGreaterThanOrEqual(count(happened, type));
      }
      const ownDashes = (list) => list.filter((event) => event.type === 'dashed' && event.seat === seat).length;
      expect(ownDashes(events)).toBeGreaterThanOrEqual(ownDashes(happened));
      expect(ownDashes(events)).toBeLessThanOrEqual(
        ownDashes(happened) + party[seat].session.match!.confirmed.seats[seat].deaths,
      );
      const ownShots = (list) => list.filter((event) => event.type === 'fired' && event.seat === seat).length;
      expect(ownShots(events)).toBeLessThanOrEqual(
        ownShots(happened) + party[seat].session.match!.confirmed.seats[seat].deaths,
      );
      const sounds = heard.filter(
        ({ event }) => PREDICTED.includes(event.type) && event.type !== 'tankHit' && !isAnothers(event),
      );
      const echoes = sounds.filter(({ tick, event }, index) =>
        sounds.slice(0, index).some((earlier) => tick - earlier.tick < 10 && isDeepStrictEqual(earlier.event, event)),
      );
      // A tank that stands still really can fire the same shot twice.
      const times = (list, event) => list.filter((other) => isDeepStrictEqual(other, event)).length;
      expect(echoes.filter(({ event }) => times(events, event) > times(happened, event))).toEqual([]);
    }

    // The page refuses a snapshot that the shared schema does.
    const { session } = await world.join(party[0].session.code, { key: party[0].key });
    expect([session.error, session.match?.syncs]).toEqual([null, 1]);
  },
);

test('a player who stalls for 2 seconds stalls nobody else, and then plays on', async () => {
  const world = await startWorld();
  const { party, proxies } = await laggingParty(world, 3);
  const [stalled, ...others] = party;
  for (const player of party) player.drive = skilfully();
  start(stalled);
  await world.pass(3000);

  const shown = others.map((player) => {
    const ticks: number[] = [];
    player.onTick = ({ state }) => ticks.push(state.tick);
    return ticks;
  });
  proxies[0].stall(2000);
  await world.pass(1900);
  const tickOf = ({ session }: Player) => session.match!.confirmed.tick;
  expect(tickOf(others[0]) - tickOf(stalled)).toBeGreaterThan(100);
  expect(tankOf(others[0].session.match!.confirmed, 0)?.heading ?? null).toBe(null);
  await world.pass(1100);

  for (const ticks of shown) {
    expect(ticks.length).toBeGreaterThanOrEqual(177);
    expect(ticks).toEqual(ticks.map((_, index) => ticks[0] + index));
  }
  expect(Math.abs(tickOf(others[0]) - tickOf(stalled))).toBeLessThan(6);
  expect(party.map(({ session }) => session.match!.syncs)).toEqual([1, 1, 1]);
});

test('a change of network, which closes nothing, leads back to the same seat', async () => {
  const world = await startWorld();
  const {
    party: [ada, bo],
    proxies,
  } = await laggingParty(world, 2);
  start(ada);
  await world.pass(1500);
  const { match } = bo.session;

  proxies[1].silence();
  await world.until(() => !bo.session.connected, 5000);
  await world.until(() => bo.session.connected, 30_000);
  expect(bo.session.match).toBe(match);
  bo.drive = () => makeInput(null, true);
  await world.until(() => ada.session.match!.confirmed.seats[1].shotsFired > 0, 1000);
});

test('a client that disagrees with a checksum is set right', async () => {
  const world = await startWorld();
  const [ada, bo] = await world.gather(2);
  start(ada);
  await world.pass(500);
  bo.session.match!.confirmed.seats[1].kills = 9;
  await world.pass(1200);
  expect(bo.session.match!.confirmed.seats[1].kills).toBe(0);
  expect([ada, bo].map(({ session }) => session.match!.syncs)).toEqual([1, 2]);
});
