import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bot/bot.ts';
import { isSafeShot } from '../../src/bot/friendly-fire.ts';
import { isWorthShooting } from '../../src/bot/perception.ts';
import { partsOf } from '../../src/game/bosses/body.ts';
import { bossOf } from '../../src/game/bosses/bosses.ts';
import { layMine } from '../../src/game/combat/hazards.ts';
import { LEFT, RIGHT, UP } from '../../src/game/geometry.ts';
import { BOSS_KINDS } from '../../src/game/kinds.ts';
import { enemy, only, player, put, scene } from '../game/scene.ts';
import { watch } from './watch.ts';

const awake = true;

function expectFlawlessWin(state, seconds = 30) {
  const { events } = watch(state, ['regular'], seconds);
  expect(state.outcome?.result).toBe('won');
  expect(state.seats[0].deaths).toBe(0);
  return events;
}

describe('a regular bot', () => {
  test('goes round a shield', () => {
    const state = scene('>..d. .....');
    enemy(state).facing = LEFT;
    expect(only('tankHit', expectFlawlessWin(state))).toEqual([]);
  });

  test('leaves a mortar’s circle, and goes for the mortar', () => {
    expect(only('blast', expectFlawlessWin(scene('o.@.^. ..@... ..@... ......', { awake }))).length).toBeGreaterThan(0);
  });

  test('leaves a sniper’s line', () => {
    const state = scene('n~#~~~~^ ~~~~~~~. @@@@@@@.', { awake });
    const { events } = watch(state, ['regular'], 2);
    expect(only('fired', events)).toContainEqual(expect.objectContaining({ seat: -1 }));
    expect(state.seats[0].deaths).toBe(0);
  });

  test('shoots a mine that lies in its only way', () => {
    const state = scene('>..... @@@@@. b.....');
    layMine(state, put({ ...enemy(state) }, 64, 0), []);
    expect(only('blast', expectFlawlessWin(state))).toHaveLength(1);
  });

  test('fires at no mine from within its blast', () => {
    const state = scene('>...m');
    layMine(state, enemy(state), []);
    const isSafeAt = (x) => put(state.hazards[0]!, x, 8) && isSafeShot(state, player(state), RIGHT);
    expect([23, 40].map(isSafeAt)).toEqual([false, true]);
  });

  test('clears barrels from its only way, from a safe distance', () => {
    expectFlawlessWin(scene('>..*.. @@@@@. b.....'));
  });

  test('destroys the commander before the tank that it shields', () => {
    const state = scene('....... >..~b~. ....~~. ....~c~', { awake });
    const { events } = watch(state, ['regular'], 40);
    expect(
      only('tankDestroyed', events)
        .filter(({ by }) => by === 0)
        .map(({ kind }) => kind),
    ).toEqual(['commander', 'basic']);
  });

  test('breaks off to stop a sapper', () => {
    const state = scene('s......a ........ ........ ........ ......^. H.......', { awake });
    watch(state, ['regular'], 8);
    expect(state.seats[0].tally.sapper).toBe(1);
  });

  test('demolishes the factories', () => {
    expectFlawlessWin(scene('E.#.E ..... ..^..', { level: { goal: 'demolish' } }));
  });

  test('sees the lorry across, and keeps out of its way', () => {
    expectFlawlessWin(scene('L..^....D ......... .........', { level: { goal: 'escort' } }), 25);
  });

  test('takes no turret for a target through the rest of its boss', () => {
    const state = scene(`${'....... '.repeat(5)}...^...`, { level: { boss: 'king' } });
    watch(state, [null], 0.1);
    const boss = Object.assign(bossOf(state)!, { action: 'stalk' });
    const bot = createBot(0, 'regular', 1);
    const worth = (way) => partsOf(state, boss).map((turret) => isWorthShooting(bot, state, turret, way));
    expect([worth(UP), worth(LEFT)]).toEqual([
      [false, false, true, true],
      [false, true, false, true],
    ]);
  });

  test.each(BOSS_KINDS)('beats the %s', (boss) => {
    const floor = [...Array(11).fill('.............'), '..@...^...@..', '.............'].join(' ');
    const state = scene(floor, { awake, level: { boss }, seats: [{ lives: 9 }] });
    watch(state, ['regular'], 240);
    expect(state.outcome).toMatchObject({ result: 'won', cause: 'boss' });
  });
});
