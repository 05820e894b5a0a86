import { describe, expect, test } from 'vitest';
import { moodOf } from '../../src/game/enemies/roaming.ts';
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../../src/game/geometry.ts';
import { enemiesLeft, enemiesOnField } from '../../src/game/queries.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import {
  aim,
  at,
  enemy,
  give,
  hold,
  only,
  play,
  player,
  put,
  scene,
  ticksOf,
  ticksUntil,
  wait,
  type SceneOptions,
} from './scene.ts';

const twenty = [{ kind: 'basic', count: 20 } as const];

describe('kinds', () => {
  test.each([
    ['b', 0.5, 2, 1, 100],
    ['f', 1, 2, 1, 200],
    ['p', 0.5, 4, 1, 300],
    ['a', 0.5, 2, 4, 400],
  ])(
    '%s drives %f and shoots %i px a tick, takes %i hits and is worth %i',
    (mark, speed, bulletSpeed, hits, points) => {
      const driving = scene(`${mark} . .`, { awake: true });
      aim(enemy(driving), DOWN);
      play(driving, wait(1));
      expect(at(enemy(driving))).toEqual([0, speed]);
      expect(at(driving.bullets[0]!)).toEqual([8, speed + 16 + bulletSpeed]);

      const target = scene(`>${mark}`);
      const { kind } = enemy(target);
      const events = play(target, hold('fire', 12 * hits));
      expect(only('tankHit', events)).toHaveLength(hits - 1);
      expect(only('tankDestroyed', events)).toMatchObject([{ kind, points, by: 0 }]);
      expect(target.seats[0]).toMatchObject({ score: points, kills: 1, tally: { [kind]: 1 }, shotsFired: hits });
    },
  );
});

describe('arrivals', () => {
  test('gates are used centre, right, left, by the kinds in their order', () => {
    const state = scene('E.E.E ..^..', {
      reserves: [
        { kind: 'fast', count: 2 },
        { kind: 'power', count: 1 },
      ],
    });
    play(state, wait(400));
    expect(state.tanks.slice(1).map((tank) => [tank.kind, at(tank)[0]])).toEqual([
      ['fast', 32],
      ['fast', 64],
      ['power', 0],
    ]);
    expect(enemiesLeft(state)).toBe(3);
  });

  test.each([
    [1, '^.', 186],
    [35, '^.', 50],
    [1, '^^', 166],
  ])('at pace %i with players %s, three come at once, and the fourth %i ticks later', (pace, players, gap) => {
    const arrivals = (edition) =>
      ticksOf('tankAppearing', play(scene(`EEEE ${players}..`, { edition, pace, reserves: twenty }), wait(200)));
    expect(arrivals(2)).toEqual([0, 1, 2, 2 + gap]);
    expect(arrivals(1).slice(0, 2)).toEqual([0, gap]);
  });

  test.each([
    ['easy', '^.', 4],
    ['normal', '^.', 4],
    ['normal', '^^', 6],
    ['hard', '^.', 6],
    ['hard', '^^', 8],
  ] as const)('on %s with players %s, %i are on the field at most', (difficulty, players, most) => {
    const state = scene(`EE EE EE EE EE ${players}`, { difficulty, pace: 35, reserves: twenty });
    play(state, wait(500));
    expect(enemiesOnField(state)).toBe(most);
  });

  test('a level may set how many come at once, and 16 is never passed', () => {
    expect(scene('^', { overrides: { atOnce: 9 } }).rules.atOnce).toBe(9);
    expect(scene('^^', { overrides: { atOnce: 16 }, difficulty: 'hard' }).rules.atOnce).toBe(16);
  });

  test('an enemy takes 56 ticks to appear', () => {
    const state = scene('E . ^', { reserves: twenty, awake: true });
    play(state, wait(1));
    expect(ticksUntil(state, () => enemy(state).moving)).toBe(56);
  });

  test('a taken gate is skipped, and with all taken the enemy waits', () => {
    const state = scene('EE ^.', { reserves: twenty });
    put(player(state), 16, 0);
    expect(only('tankAppearing', play(state, wait(400))).map(at)).toEqual([[8, 8]]);
    put(player(state), 0, 16);
    expect(only('tankAppearing', play(state, wait(1))).map(at)).toEqual([[24, 8]]);
  });

  test('after a skipped gate, the order goes on from the one used', () => {
    const state = scene('EEE ^..', { edition: 1, reserves: twenty });
    put(player(state), 16, 0);
    play(state, wait(1));
    put(enemy(state), 32, 16);
    expect(only('tankAppearing', play(state, wait(186))).map(at)).toEqual([[8, 8]]);
  });

  test('the 4th enemy and every 7th after it carry a pick-up', () => {
    const state = scene('E ^', { pace: 35, reserves: twenty });
    const carriers = [];
    for (let number = 1; number <= 20; number++) {
      ticksUntil(state, () => enemy(state)?.appearing === 0);
      if (enemy(state).carriesPickUp) carriers.push(number);
      give(state, 'grenade');
    }
    expect(carriers).toEqual([4, 11, 18]);
  });
});

describe('moods', () => {
  test.each([
    [1, 1536, 3008],
    [35, 448, 832],
  ])('at pace %i they wander until tick %i and hunt until %i', (pace, hunt, siege) => {
    const state = scene('^', { pace });
    ticksUntil(state, () => moodOf(state) === 'hunt');
    expect(state.tick).toBe(hunt);
    ticksUntil(state, () => moodOf(state) === 'siege');
    expect(state.tick).toBe(siege);
  });

  const TRIES = 8000;

  /** How often the enemy faces each way after one tick, from the same place each time. */
  function choices(state: State, tick: number, changes = {}): number[] {
    const start = { ...enemy(state), reload: 99, ...changes };
    const counts = [0, 0, 0, 0];
    for (let tries = 0; tries < TRIES; tries++) {
      Object.assign(enemy(state), start);
      state.tick = tick;
      step(state, []);
      counts[enemy(state).facing]! += 1;
    }
    return counts.map((count) => count / TRIES);
  }

  /** Shares within three and a half standard deviations of their chances. */
  function expectChances(shares: number[], chances: number[]) {
    for (const [index, chance] of chances.entries()) {
      expect(Math.abs(shares[index]! - chance)).toBeLessThanOrEqual(3.5 * Math.sqrt((chance * (1 - chance)) / TRIES));
    }
  }

  const crossroads = (options: SceneOptions = {}) =>
    scene(
      `
      ......^
      ^......
      ..b....
      .......
      ......H
      `,
      { awake: true, ...options },
    );

  test('at a crossing, one time in 16, a wanderer picks any way', () => {
    expectChances(choices(crossroads(), 0), [1 / 64, 1 / 64, 61 / 64, 1 / 64]);
  });

  test('a hunter picks a way towards the nearest player', () => {
    expectChances(choices(crossroads(), 2000), [1 / 32, 0, 15 / 16, 1 / 32]);
  });

  test('a besieger picks a way towards the base', () => {
    expectChances(choices(crossroads(), 4000, { facing: UP }), [15 / 16, 1 / 32, 1 / 32, 0]);
  });

  test.each(DIRECTIONS)('between crossings, facing %i, it drives on', (facing) => {
    const state = crossroads();
    const offset = facing === UP || facing === LEFT ? -0.5 : 0.5;
    if (facing === LEFT || facing === RIGHT) put(enemy(state), 32 + offset, 32);
    else put(enemy(state), 32, 32 + offset);
    expect(choices(state, 0, { facing })[facing]).toBe(1);
  });

  test('an enemy whose speed carries it past a crossing still picks there', () => {
    const state = crossroads({ overrides: { enemySpeed: 150 } });
    put(enemy(state), 32, 32.5);
    expectChances(choices(state, 0), [1 / 64, 1 / 64, 61 / 64, 1 / 64]);
  });

  test('blocked, one time in 4 it picks: by mood or an open way, evenly', () => {
    const state = scene('@.@ @b@ H@^', { awake: true });
    expectChances(choices(state, 4000, { blocked: true }), [1 / 8, 0, 13 / 16, 1 / 16]);
  });

  test.each([
    [1, 'classic', 'easy', 1, 64],
    [1, 'classic', 'normal', 35, 32],
    [1, 'classic', 'hard', 1, 24],
    [2, 'classic', 'easy', 35, 64],
    [2, 'classic', 'normal', 21, 28],
    [2, 'classic', 'normal', 22, 24],
    [2, 'classic', 'normal', 29, 20],
    [2, 'classic', 'hard', 1, 12],
    [2, 'skirmish', 'hard', 1, 32],
  ] as const)(
    'in edition %i of %s on %s at pace %i they fire one tick in %i',
    (edition, ruleSet, difficulty, pace, odds) => {
      const state = scene('b@@ @@@ @@^', { edition, ruleSet, difficulty, pace, awake: true });
      const ticks = 30_000;
      let shots = 0;
      for (let tick = 0; tick < ticks; tick++) {
        enemy(state).reload = 0;
        state.bullets = [];
        shots += only('fired', step(state, [])).length;
      }
      expect(Math.abs((shots * odds) / ticks - 1)).toBeLessThan(0.12);
    },
  );
});
