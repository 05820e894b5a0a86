import { expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { distance } from '../../src/game/geometry.ts';
import { baseHitsOf, baseOf } from '../../src/game/goals/arena.ts';
import { CELL } from '../../src/game/units.ts';
import { loadTeamFields } from '../../src/levels/fields.ts';
import { arenaPlan } from '../../src/modes/arena/lineup.ts';
import { only, player, put, scene } from '../game/scene.ts';
import { watch } from './watch.ts';

const fields = await loadTeamFields();

const matchOn = (field, size: number) =>
  createBattle(arenaPlan(field, { people: [], botNames: Array(2 * size).fill(''), skill: 'rookie' }, 1).setup);

test('a bot is at a crate’s place as it lands, though a rival is nearer', () => {
  const state = scene('.......... ..^....... .......... @@@@@@@... ..^.......', { ruleSet: 'arena' });
  state.crate = { kind: 'cannon', x: 18 * CELL, y: 0, due: 150 };
  const { events } = watch(state, ['regular', null], 2.6);
  expect(only('crateTaken', events)).toMatchObject([{ seat: 0 }]);
});

test.each(fields)('on $name, even a Rookie of either team brings down a base that nobody defends', (field) => {
  for (const team of [0, 1]) {
    const state = matchOn(field, 2);
    watch(state, team === 0 ? ['rookie', null, null, null] : [null, 'rookie', null, null], 180);
    expect(baseHitsOf(state, 1 - team)).toBe(0);
  }
});

test('a bot on its way to attack turns back for a rival at its base', () => {
  const state = scene('H......^........^... .................... ....................', { ruleSet: 'teams' });
  state.rules.crateTicks = 0;
  Object.assign(put(player(state, 0), 176, 16), { facing: 1 });
  put(player(state, 1), 32, 0);
  const { events } = watch(state, ['regular', null], 4);
  expect(only('tankDestroyed', events)).toMatchObject([{ seat: 1 }]);
  expect(baseHitsOf(state, 1)).toBe(20);
});

test.each(fields)('on $name, four against four both attack and stay to defend, and none is stuck', (field) => {
  const state = matchOn(field, 4);
  const home = { ...baseOf(state, 0)! };
  const { conduct } = watch(state, Array(8).fill('regular'), 60);
  const isHome = (place) => distance(place, home) < 12 * CELL;
  const red = conduct.filter((_, seat) => seat % 2 === 0).flatMap(({ track }) => track);
  expect(red.filter(isHome).length / red.length).toBeGreaterThan(1 / 8);
  expect(red.filter(isHome).length / red.length).toBeLessThan(0.8);
  expect(baseHitsOf(state, 0) + baseHitsOf(state, 1)).toBeLessThan(40);
  expect(Math.max(...conduct.map(({ longestIdle }) => longestIdle))).toBeLessThan(600);
});
