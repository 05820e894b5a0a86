import { describe, expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { LEFT, RIGHT } from '../../src/game/geometry.ts';
import { EXPEDITION_HULLS, type ExpeditionHull } from '../../src/game/kinds.ts';
import { chargesReady } from '../../src/game/movement/dash-spec.ts';
import { isEnemy, isUpgraded } from '../../src/game/queries.ts';
import type { State } from '../../src/game/state.ts';
import { BASE } from '../../src/game/terrain.ts';
import { CELL } from '../../src/game/units.ts';
import { battleSetup } from '../modes/wave-setup.ts';
import { runScene } from './run-scene.ts';
import { aim, brickPieces, enemy, give, hold, only, picture, play, player, press, put, scene, wait } from './scene.ts';

const hitsLeft = (state: State) => state.tanks.filter(isEnemy).map((tank) => tank.hitsLeft);
const shoot = (state: State, ticks = 60) => play(state, press('fire'), wait(ticks));
const dash = (state: State, keys = 'dash') => play(state, press(keys), wait(20));

const RULES: Record<ExpeditionHull, (drawn: (drawing: string, scrap?: number) => State) => void> = {
  player(drawn) {
    const state = drawn('>..');
    player(state).hitsLeft = 1;
    give(state, 'clock');
    expect(player(state).hitsLeft).toBe(2);
  },

  hare(drawn) {
    const state = drawn('>......');
    expect(chargesReady(state, 0)).toBe(3);
    for (let nth = 0; nth < 4; nth++) dash(state);
    expect(player(state).x).toBe(9 * CELL);
  },

  tortoise(drawn) {
    const state = drawn('b.>..b');
    aim(enemy(state, 1), LEFT);
    play(state, wait(30));
    expect(player(state).hitsLeft).toBe(3);
    aim(enemy(state), RIGHT);
    play(state, wait(15));
    expect([player(state).hitsLeft, enemy(state).stun > 0]).toEqual([2, true]);
  },

  skimmer(drawn) {
    const state = drawn('>~...a');
    dash(state);
    expect(player(state).x).toBe(5 * CELL);
    const near = drawn('>...a');
    dash(near);
    shoot(near, 20);
    expect(hitsLeft(near)).toEqual([2]);
  },

  lancer(drawn) {
    const state = drawn('>#aaaaa');
    shoot(state);
    expect(hitsLeft(state)).toEqual([2, 2, 2, 2, 4]);
  },

  rhino(drawn) {
    const state = drawn('>.a...#.');
    state.seats[0]!.stars = 3;
    expect(only('fired', dash(state, 'fire'))).toEqual([]);
    expect(hitsLeft(state)).toEqual([1]);
    play(state, wait(40));
    dash(state, 'fire');
    play(state, hold('right', 120));
    expect([hitsLeft(state), brickPieces(state)]).toEqual([[], 0]);
  },

  snail(drawn) {
    const state = drawn('H>...b');
    play(state, hold('right', 22));
    expect(state.field.cells).not.toContain(BASE);
    expect(state.rules.base).toEqual({ column: 4, row: 0 });
    for (let shot = 0; shot < 6; shot++) {
      aim(enemy(state), LEFT);
      play(state, wait(90));
    }
    expect([state.baseHitsLeft, state.seats[0]!.deaths, state.outcome]).toEqual([1, 0, null]);
    aim(enemy(state), LEFT);
    play(state, wait(90));
    expect(state.outcome).toMatchObject({ result: 'lost', cause: 'base' });
  },

  scorpion(drawn) {
    const state = drawn('a.>.a');
    shoot(state);
    expect(hitsLeft(state)).toEqual([1, 4]);
  },

  crab(drawn) {
    const state = drawn('..a.. ..... a.^.a');
    shoot(state);
    expect(hitsLeft(state)).toEqual([4, 2, 2]);
  },

  beaver(drawn) {
    const state = drawn('>..b.. ...... ....a.');
    shoot(state);
    expect(picture(state)[0]).toBe('......##....');
    put(enemy(state), 48, 16);
    shoot(state);
    expect(hitsLeft(state)).toEqual([2]);
  },

  hornet(drawn) {
    const state = drawn('>.......a ......... .........');
    shoot(state, 70);
    expect([hitsLeft(state), enemy(state).stun > 0, state.zones.length]).toEqual([[4], true, 3]);
    play(state, hold('right', 100), wait(150));
    expect(hitsLeft(state)).toEqual([]);
  },

  magpie(drawn) {
    const [rich, poor] = [1, 0].map((scrap) => drawn('>....a .....a', scrap)) as [State, State];
    for (const state of [rich, poor]) shoot(state);
    expect([hitsLeft(rich), rich.seats[0]!.scrap]).toEqual([[1], 0]);
    expect(hitsLeft(poor)).toEqual([3, 4]);
  },
};

describe('each tank has its rule', () => {
  test.each(EXPEDITION_HULLS)('%s', (hull) => RULES[hull]((drawing, scrap = 0) => runScene(drawing, { hull, scrap })));
});

test.each(['rhino', 'scorpion', 'crab'] as const)(
  '%s, with no gun in front, digs through brick and barrels',
  (hull) => {
    const state = runScene('>#..*..', { hull });
    player(state).shield = 999;
    play(state, hold('right', 240));
    expect(player(state).x).toBe(12 * CELL);
  },
);

test('no tank has a rule outside a run, or before edition 4', () => {
  expect(isUpgraded(scene('>.'), 0)).toBe(false);
  const state = createBattle(battleSetup(1, 1, { edition: 3, seats: [{ hull: 'tortoise', upgrades: [] }] }));
  expect(isUpgraded(state, 0)).toBe(false);
  expect(state.rules.seats[0]!.spec).toMatchObject({ reload: 16, frontShield: false });
});
