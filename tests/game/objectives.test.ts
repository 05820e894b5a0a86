import { describe, expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { destroyTank } from '../../src/game/combat/damage.ts';
import { cornerOf, distance, type Point } from '../../src/game/geometry.ts';
import { leadsOf, taskOf } from '../../src/game/objectives/objectives.ts';
import { progressOf } from '../../src/game/outcome.ts';
import { isEnemy } from '../../src/game/queries.ts';
import { OBJECTIVE_NAMES, type ObjectiveName } from '../../src/game/rule-sets.ts';
import type { State, Tank } from '../../src/game/state.ts';
import { CELL, TANK } from '../../src/game/units.ts';
import { watchBattle } from '../bench/support/watch-battle.ts';
import { battleSetup } from '../modes/wave-setup.ts';
import { enemy, hold, only, play, player, scene, ticksUntil, wait } from './scene.ts';

const FIELD = `${'.......... '.repeat(13)} ...^...... ....###... ....#H#...`;
const PAIR = FIELD.replace('^......', '^...^..');

const mission = (objective: ObjectiveName, options = {}, drawing = FIELD) =>
  scene(drawing, { awake: true, run: { objective }, ...options });
const goTo = (state: State, { x, y }: Point, seat = 0) => Object.assign(player(state, seat), { x, y });
const placeOf = ({ objective }: State) => ({ x: objective!.x, y: objective!.y });
const destroy = (state: State, tank: Tank) =>
  destroyTank(state, tank, { by: -1, attacker: 'basic', sourceId: 0 }, 0, []);
const YARD = { x: 10 * CELL, y: 26 * CELL };

test.each(OBJECTIVE_NAMES)('%s lies far from the base, and a tank that stays there never wins', (name) => {
  const state = mission(name);
  for (const site of state.objective!.sites) {
    expect(distance(site, cornerOf(state.rules.base!))).toBeGreaterThanOrEqual(16 * CELL);
  }
  play(state, hold('fire', 900));
  expect([state.outcome, leadsOf(state).length > 0]).toEqual([null, true]);
});

describe('relays', () => {
  test('are taken in turn, and keep the time already spent', () => {
    const state = mission('relays');
    const { sites } = state.objective!;
    goTo(state, sites[1]!);
    play(state, wait(200));
    goTo(state, sites[0]!);
    play(state, wait(100));
    goTo(state, YARD);
    play(state, wait(100));
    expect(state.objective).toMatchObject({ done: 0, ticks: 100 });
    for (const [done, site] of sites.entries()) {
      goTo(state, site);
      ticksUntil(state, () => state.objective!.done > done);
    }
    expect(state.outcome).toMatchObject({ result: 'won', cause: 'objective' });
  });

  test('fill twice as fast with a wingman, and not at all with it alone', () => {
    const state = mission('relays', { seats: [{}, { wingman: true }] }, PAIR);
    const { x, y } = goTo(state, placeOf(state), 1);
    play(state, wait(20));
    goTo(state, { x, y: y + TANK });
    play(state, wait(20));
    expect(state.objective!.ticks).toBe(40);
  });
});

test('a factory shrugs off shots until a person is near, and the last to fall wins', () => {
  const state = mission('factories');
  const factory = enemy(state);
  for (const other of state.tanks.filter(isEnemy).slice(1)) destroy(state, other);
  goTo(state, { x: factory.x, y: factory.y + 8 * CELL });
  play(state, hold('fire', 120));
  expect([factory.hitsLeft, progressOf(state).left]).toEqual([12, 1]);
  goTo(state, { x: factory.x, y: factory.y + 4 * CELL });
  ticksUntil(state, () => state.outcome, 'fire');
  expect(state.outcome!.result).toBe('won');
});

test('a crate is carried home, and stays where its carrier falls', () => {
  const state = mission('crates');
  goTo(state, placeOf(state));
  play(state, hold('down', 60));
  const { x, y } = player(state);
  expect([taskOf(state), placeOf(state)]).toEqual(['carry', { x, y }]);
  destroy(state, player(state));
  play(state, wait(100));
  expect([taskOf(state), placeOf(state)]).toEqual(['crate', { x, y }]);
  while (!state.outcome && state.tick < 200) {
    goTo(state, placeOf(state));
    play(state, wait(1));
    goTo(state, YARD);
    play(state, wait(1));
  }
  expect([state.outcome?.result, state.objective!.done]).toEqual(['won', 3]);
});

describe('a courier', () => {
  test('waits, flees a person who comes near, and is caught by touch', () => {
    const state = mission('courier');
    const start = placeOf(state);
    play(state, wait(60));
    expect(placeOf(state)).toEqual(start);
    goTo(state, { x: start.x, y: start.y + 4 * CELL });
    play(state, wait(60));
    expect(distance(placeOf(state), start)).toBeGreaterThan(4 * CELL);
    goTo(state, placeOf(state));
    expect(only('objectiveAdvanced', play(state, wait(1)))).toMatchObject([{ step: 'done' }]);
    expect(distance(placeOf(state), player(state))).toBeGreaterThan(8 * CELL);
  });

  test('is stalled by a shot', () => {
    const state = mission('courier');
    const start = placeOf(state);
    goTo(state, { x: start.x, y: start.y + TANK });
    play(state, hold('fire', 2));
    const hit = placeOf(state);
    play(state, wait(20));
    expect([state.objective!.pause > 0, placeOf(state)]).toEqual([true, hit]);
  });

  test('tires, until any tank is faster', () => {
    const state = mission('courier');
    Object.assign(state.objective!, { ticks: 720, site: 1 });
    const start = placeOf(state);
    play(state, wait(20));
    expect(distance(placeOf(state), start)).toBe(20);
  });
});

test('a captive is freed once its jailers are gone, and drives home only in company', () => {
  const state = mission('captive');
  const cage = placeOf(state);
  state.frozen = 1000;
  goTo(state, cage);
  play(state, wait(200));
  expect(taskOf(state)).toBe('jailers');
  for (const jailer of state.tanks.filter(isEnemy)) destroy(state, jailer);
  ticksUntil(state, () => taskOf(state) === 'escort');
  goTo(state, YARD);
  play(state, wait(60));
  expect(placeOf(state)).toEqual(cage);
  while (!state.outcome && state.tick < 3000) {
    goTo(state, placeOf(state));
    play(state, wait(1));
  }
  expect(state.outcome?.result).toBe('won');
});

describe('bots', () => {
  function firstWith(name: ObjectiveName, seats: object[], seed = 1) {
    const setup = battleSetup(seed, 2, { seats });
    return setup.run!.objective === name ? setup : firstWith(name, seats, seed + 1);
  }

  test.each(OBJECTIVE_NAMES)('win %s alone and with the wingman, and pick up scrap', (name) => {
    for (const seats of [[{}], [{}, { wingman: true }]]) {
      const { state, won } = watchBattle(firstWith(name, seats), 'regular');
      expect([won, state.tick < 90 * 60, state.seats[0]!.scrap > 0]).toEqual([true, true, true]);
    }
  });
});

test('an act deals no objective twice', () => {
  const names = [1, 2, 3, 4].map((battle) => createBattle(battleSetup(3, battle)).rules.goal);
  expect(new Set(names).size).toBe(4);
});
