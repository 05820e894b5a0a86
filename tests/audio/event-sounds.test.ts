import { expect, test } from 'vitest';
import { soundsOf, weaponSoundsOf } from '../../src/audio/event-sounds.ts';
import { createRecorder } from '../../src/audio/mixdown.ts';
import { createBattle } from '../../src/game/battle.ts';
import { ENEMY } from '../../src/game/state.ts';
import { CELL } from '../../src/game/units.ts';
import { catalogueOf } from '../../src/game/upgrades/catalogue.ts';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { freshStageSetup } from '../../src/modes/campaign.ts';
import { isSound } from '../../src/audio/sounds/catalogue.ts';

const setup = freshStageSetup(await loadStage(1), 1, 'normal', 1, 'wingman');
const battle = createBattle(setup);

/** What seat 0 hears of these events, each at its tick. */
function record(eventsByTick, turned = false) {
  const recorder = createRecorder({ seats: [0], turned });
  const lastTick = Math.max(...Object.keys(eventsByTick).map(Number));
  for (let tick = 0; tick <= lastTick; tick++) recorder.onTick({ ...battle, tick }, eventsByTick[tick] ?? []);
  return recorder.takes();
}

test.each([
  [{ type: 'fired', seat: 0 }, ['hull.player']],
  [{ type: 'fired', seat: ENEMY }, ['enemy.basic']],
  [{ type: 'upgradeFired', seat: 0, name: 'drone' }, ['device.drone']],
  [{ type: 'tankHit', effect: 'glanced', seat: ENEMY, by: 0 }, ['glance']],
  [{ type: 'tankDestroyed', seat: 0, by: ENEMY }, ['playerDestroyed']],
  [{ type: 'tankDestroyed', seat: ENEMY, by: 0 }, ['combo', 'enemyDestroyed']],
  [{ type: 'baseHit', hitsLeft: 1 }, ['baseHit']],
  [{ type: 'baseHit', hitsLeft: 0 }, ['baseDestroyed']],
  [{ type: 'battleDecided', result: 'won' }, ['won']],
  [{ type: 'battleDecided', result: 'lost' }, ['lost']],
])('%j sounds as %s', (event, sounds) => {
  expect(record([[event]])).toMatchObject(sounds.map((sound) => ({ sound, gain: 1 })));
});

test("others' shots are quieter than the player's, and an enemy's leaves the field in silence", () => {
  const stopped = (seat, by) => record([[{ type: 'bulletStopped', seat, by }]])[0];

  expect(stopped(ENEMY, 'brick').gain).toBeLessThan(stopped(0, 'brick').gain / 2);
  expect(stopped(ENEMY, 'edge')).toBeUndefined();
  expect(record([[{ type: 'fired', seat: 1 }]])[0].gain).toBeLessThan(0.5);
});

test('an Arena match is a win only for its winners', () => {
  const state = { rules: { goal: 'kills' }, outcome: { winners: [1] } };
  const decided = { type: 'battleDecided', result: 'won' };

  expect(soundsOf(decided, state, [1])).toEqual(['won']);
  expect(soundsOf(decided, state, [0])).toEqual(['lost']);
});

test.each([
  [[], ['hull.player']],
  [
    ['heavy', 'rapid'],
    ['gun.heavy', 'device.heavy'],
  ],
  [
    ['gatling', 'drone'],
    ['gun.gatling', 'device.drone', 'device.swarm2'],
  ],
  [
    ['heavy', 'pierce', 'pierce', 'pierce'],
    ['gun.railgun', 'device.heavy'],
  ],
])('a tank with %j sounds %j', (upgrades, sounds) => {
  expect(weaponSoundsOf(catalogueOf(setup), { ...setup.seats[0], upgrades })).toEqual(sounds);
});

test('every upgrade and combination that acts by itself has a voice', () => {
  const { upgrades, combinations } = LATEST_CATALOGUE;
  // A pull goes on all the time, and sends no event.
  const acting = Object.entries({ ...upgrades, ...combinations }).filter(([, { devices = [] }]) =>
    devices.some(({ does }) => does !== 'pull'),
  );

  expect(acting.length).toBeGreaterThan(20);
  expect(acting.map(([name]) => name).filter((name) => !isSound(`device.${name}`))).toEqual([]);
});

test('a sound comes from its side of the field', () => {
  const panAt = (share) => record([[{ type: 'fired', seat: 0, x: share * battle.field.columns * CELL, y: 0 }]])[0].pan;

  expect([0, 0.5, 1].map(panAt)).toEqual([-0.75, 0, 0.75]);
});

test('on a turned field, the top is on the right', () => {
  const panAt = (y) => record([[{ type: 'fired', seat: 0, x: 0, y }]], true)[0].pan;

  expect([0, battle.field.rows * CELL].map(panAt)).toEqual([0.75, -0.75]);
});

test('each kill of a combo is higher than the last, and a lull starts it again', () => {
  const kill = [{ type: 'tankDestroyed', seat: ENEMY, by: 0 }];
  const notes = record({ 0: kill, 60: kill, 120: kill, 180: kill, 600: kill }).filter(({ sound }) => sound === 'combo');

  expect(notes.map(({ rate }) => Math.round(12 * Math.log2(rate)))).toEqual([0, 2, 4, 7, 0]);
});

test('a fuse falls silent with its sapper', () => {
  const [fuse] = record({
    0: [{ type: 'actionBegun', action: 'fuse', tankId: 7 }],
    30: [{ type: 'tankDestroyed', tankId: 7, seat: ENEMY, by: 0 }],
  });

  expect(fuse).toMatchObject({ sound: 'fuse', until: 0.5 });
});

test("thirty enemies that aim, fire and hit at every tick take none of the player's shots", () => {
  const crowd = Array.from({ length: 30 }, (_, tankId) => [
    { type: 'actionBegun', action: 'aim', tankId },
    { type: 'fired', seat: ENEMY, tankId },
    { type: 'bulletStopped', seat: ENEMY, by: ['brick', 'steel', 'guard'][tankId % 3] },
  ]).flat();
  const takes = record(
    Array.from({ length: 300 }, (_, tick) => (tick % 10 ? crowd : [...crowd, { type: 'fired', seat: 0 }])),
  );
  const others = takes.filter(({ sound }) => sound !== 'hull.player');

  expect(takes.length - others.length).toBe(30);
  expect(others.length / 5).toBeLessThan(40);
});
