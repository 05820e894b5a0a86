import { describe, expect, test } from 'vitest';
import { bossOf } from '../../src/game/bosses/bosses.ts';
import { GROUND_ATTACKS, markGround } from '../../src/game/bosses/ground-attacks.ts';
import { isBaseOrWall } from '../../src/game/base.ts';
import { cellAt } from '../../src/game/terrain.ts';
import { beginAction } from '../../src/game/tanks.ts';
import { checkInvariants } from './invariants.ts';
import { hold, only, play, player, put, scene, wait } from './scene.ts';

const FLOOR = `
  .........
  .........
  .........
  .........
  .........
  ....^....
  .........
  .........
  .........`;

/** The attack has just been marked, and the boss does nothing else. */
function attacked(name, drawing = FLOOR, prepare = (_state) => {}) {
  const state = scene(drawing, { level: { boss: 'harvester' }, awake: true, seats: [{ lives: 9 }] });
  const boss = bossOf(state)!;
  beginAction(boss, 'enter', 5000, []);
  prepare(state);
  markGround(state, boss, name, player(state));
  return state;
}

const lastStrike = ({ patches, tick }) => Math.max(...patches.map(({ due }) => due)) - tick + 1;

describe.each(Object.keys(GROUND_ATTACKS))('%s', (name) => {
  test('it is marked for 0.7 s or more, and then destroys a tank that has not moved', () => {
    const state = attacked(name);
    expect(only('groundStruck', play(state, wait(42)))).toEqual([]);
    play(state, wait(lastStrike(state)));
    expect([state.seats[0].deaths, state.lastAttacker]).toEqual([1, 'harvester']);
  });

  test('a tank that sets off half a second after the mark escapes', () => {
    const state = attacked(name);
    const struck = lastStrike(state);
    play(state, wait(30));
    play(state, hold(name === 'flood' ? 'left' : 'up', 16));
    play(state, wait(struck));
    expect(state.seats[0].deaths).toBe(0);
  });

  test('it changes the ground, which comes back as it was', () => {
    const state = attacked(name, FLOOR.replace('....^....', '%%-.^.-%%'));
    const before = [...state.field.cells];
    play(state, wait(lastStrike(state)));
    expect(state.field.cells.filter((terrain, index) => terrain !== before[index]).length).toBeGreaterThan(11);
    play(state, wait(GROUND_ATTACKS[name].lasts));
    expect([state.field.cells, state.patches]).toEqual([before, []]);
  });

  test('it builds on no tank, and leaves the base and its wall alone', () => {
    const state = attacked(name, FLOOR.replace(/(\s+\S+){2}$/, ' ...###... ...#H#...'), (each) => {
      put(player(each), each.rules.base.column * 8 - 32, each.rules.base.row * 8);
      player(each).shield = 999;
    });
    const wall = () => state.field.cells.filter((_, index) => isBaseOrWall(state.rules, cellAt(state.field, index)));
    const before = wall();
    play(state, wait(lastStrike(state)));
    expect(wall()).toEqual(before);
    checkInvariants(state);
  });
});
