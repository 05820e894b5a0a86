import { expect, test } from 'vitest';
import { moodOf } from '../../src/game/enemies/roaming.ts';
import { LEFT } from '../../src/game/geometry.ts';
import {
  aim,
  at,
  brickPieces,
  enemy,
  hold,
  only,
  play,
  player,
  press,
  scene,
  stops,
  ticksOf,
  wait,
  type SceneOptions,
} from './scene.ts';

// On Hard, to show that difficulty does not apply.
const skirmish = (drawing: string, options: SceneOptions = {}) =>
  scene(drawing, { ruleSet: 'skirmish', difficulty: 'hard', ...options });

test('the player drives 1.25 px a tick', () => {
  const state = skirmish('>..');
  play(state, hold('right', 8));
  expect(at(player(state))).toEqual([10, 0]);
});

test('the player fires every 30 ticks, any number of bullets, at 4 px a tick', () => {
  const state = skirmish('>'.padEnd(32, '.'));
  expect(ticksOf('fired', play(state, hold('fire', 100)))).toEqual([0, 30, 60, 90]);
  expect(state.bullets.map((bullet) => at(bullet)[0])).toEqual([416, 296, 176, 56]);
});

test('three enemies come at once, and a replacement 120 ticks after each kill, with no pick-up', () => {
  const state = skirmish('>EEEE', { reserves: [{ kind: 'basic', count: 20 }] });
  expect(ticksOf('tankAppearing', play(state, wait(100)))).toEqual([0, 1, 2]);
  const events = play(state, hold('fire', 31), wait(200));
  const kills = ticksOf('tankDestroyed', events);
  expect(kills).toHaveLength(2);
  expect(ticksOf('tankAppearing', events)).toEqual(kills.map((tick) => tick + 120));
  expect(state.tanks.filter((tank) => tank.carriesPickUp)).toEqual([]);
});

test('enemies wander throughout, and there is no time limit', () => {
  const state = skirmish('^@b');
  state.tick = 1_000_000;
  play(state, wait(1));
  expect(moodOf(state)).toBe('wander');
  expect(state.outcome).toBeNull();
});

test('a player’s bullet passes a partner and spares the base and its wall', () => {
  const state = skirmish('>.>..#H. .....#..', { zoomed: true });
  const events = play(state, press('fire'), wait(20));
  expect(only('tankHit', events)).toEqual([]);
  expect(stops(events)).toEqual(['guard']);
  expect(brickPieces(state)).toBe(8);
});

test.each([
  ['^b', 'lives'],
  ['Hb^', 'base'],
])('in %s one enemy shot ends the fight, by %s', (drawing, cause) => {
  const state = skirmish(drawing, { difficulty: 'easy' });
  aim(enemy(state), LEFT);
  play(state, wait(1));
  expect(state.outcome).toMatchObject({ result: 'lost', cause });
});

test('the last enemy ends the fight, with the kills counted', () => {
  const state = skirmish('>bb');
  play(state, hold('fire', 40));
  expect(state).toMatchObject({ outcome: { result: 'won' }, seats: [{ kills: 2 }] });
});
