import { describe, expect, test } from 'vitest';
import { baseDamageOf } from '../../src/game/base.ts';
import { copyState, createBattle, restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { checksum } from '../../src/game/checksum.ts';
import { cornerOf, distance, DOWN, UP } from '../../src/game/geometry.ts';
import { isEnemyKind } from '../../src/game/kinds.ts';
import { enemiesOnField, isEnemy } from '../../src/game/queries.ts';
import { PAID_TICKS } from '../../src/game/scrap.ts';
import type { WavePlan } from '../../src/game/setup.ts';
import type { State } from '../../src/game/state.ts';
import { CELL, TANK } from '../../src/game/units.ts';
import { isOnEdge } from '../../src/game/waves/landings.ts';
import { overtimeOf } from '../../src/game/waves/spotter.ts';
import { SNAPSHOT } from '../../src/formats/snapshot.ts';
import { parse } from 'valibot';
import { predict } from '../../src/online/prediction.ts';
import { battleSetup } from '../modes/wave-setup.ts';
import { playAtRandom } from './invariants.ts';
import { aim, enemy, hold, only, play, player, press, put, scene, ticksOf, ticksUntil, wait } from './scene.ts';

const OPEN = `${'.......... '.repeat(13)} ...^...... ....###... ....#H#...`;
const PLAN: WavePlan = { size: 8, gap: 600, hunters: 100, raiders: 2 };

const withWaves = (changes: Partial<WavePlan> = {}, options = {}) =>
  scene(OPEN, { reserves: [{ kind: 'basic', count: 9 }], run: { waves: { ...PLAN, ...changes } }, ...options });
const untilWave = (state: State, wave: number) => ticksUntil(state, () => state.wave === wave);

describe('waves', () => {
  test('arrive far from the base and the player, out of line, on edges and by airdrop', () => {
    const arrivals = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
      const state = withWaves({}, { seed });
      untilWave(state, 1);
      const me = player(state);
      const tanks = state.tanks.filter(isEnemy);
      expect(tanks).toHaveLength(8);
      for (const tank of tanks) {
        expect(distance(tank, cornerOf(state.rules.base!))).toBeGreaterThanOrEqual(14 * CELL);
        expect(distance(tank, me)).toBeGreaterThanOrEqual(8 * CELL);
        expect(Math.min(Math.abs(tank.x - me.x), Math.abs(tank.y - me.y))).toBeGreaterThanOrEqual(TANK);
      }
      return tanks.map((tank) => isOnEdge(state.field, tank));
    });
    expect(new Set(arrivals).size).toBe(2);
  });

  test('are marked for 1.5 s, and then shielded and silent for 1 s', () => {
    const state = withWaves({}, { awake: true });
    untilWave(state, 1);
    const tank = enemy(state);
    expect(ticksUntil(state, () => tank.appearing === 0)).toBe(90);
    const events = play(state, wait(59));
    expect([tank.shield, only('fired', events)]).toEqual([1, []]);
  });

  test('wait out their gap, unless the last has been thinned, and stop at three on the field', () => {
    const state = withWaves();
    untilWave(state, 1);
    expect(untilWave(state, 2)).toBe(600);
    state.tanks = state.tanks.slice(0, 5);
    expect(untilWave(state, 3)).toBe(270);
    play(state, wait(3000));
    expect(enemiesOnField(state)).toBe(24);
  });

  test('are larger for a second person, but not for a wingman', () => {
    const sizes = [false, true].map((wingman) => {
      const options = { reserves: [{ kind: 'basic', count: 9 }], run: { waves: PLAN }, seats: [{}, { wingman }] };
      const state = scene(OPEN.replace('^......', '^...^..'), options);
      untilWave(state, 1);
      return enemiesOnField(state);
    });
    expect(sizes).toEqual([11, 8]);
  });

  test('announce the raiders that come with the second', () => {
    const state = withWaves();
    const announced = only('waveAnnounced', play(state, wait(700)));
    expect(announced.map(({ raiders }) => raiders)).toEqual([0, 2]);
    expect(state.tanks.filter(({ role }) => role === 'raider')).toHaveLength(2);
  });

  test('blow up after a win, for no points', () => {
    const state = withWaves();
    play(state, wait(200));
    state.outcome = { result: 'won', cause: 'objective', tick: state.tick, winners: [] };
    expect(only('tankDestroyed', play(state, wait(30)))).toHaveLength(8);
    expect(state.seats[0]).toMatchObject({ score: 0, kills: 0 });
  });
});

describe('roles', () => {
  function cast(drawing: string, role: 'hunter' | 'raider' | 'guard', seed = 1) {
    const state = scene(drawing, { awake: true, seed, seats: [{ lives: 9 }] });
    for (const tank of state.tanks.filter(isEnemy)) tank.role = role;
    return state;
  }
  const FACING_OFF =
    '....b.... ......... ......... ......... ......... ......... ....^.... ......... ......... H........';

  test.each([1, 2, 3])('a hunter goes round the player’s gun, and signals before it fires (seed %i)', (seed) => {
    const state = cast(FACING_OFF, 'hunter', seed);
    const hunter = enemy(state);
    ticksUntil(state, () => hunter.action === 'aim');
    expect(hunter.facing).not.toBe(DOWN);
    const start = state.tick;
    const events = play(state, wait(80));
    expect(ticksOf('fired', events)[0]! - start).toBeGreaterThanOrEqual(24);
    expect(state.seats[0]!.deaths).toBe(1);
  });

  test('a hunter finds the way round steel, and digs through brick', () => {
    const state = cast('b.... @@@@# ..... .@@@@ ...>H', 'hunter');
    expect(ticksUntil(state, () => state.seats[0]!.deaths > 0)).toBeLessThan(1200);
  });

  test('a raid passes the player by, costs the base one hit, and then turns on the player', () => {
    const state = cast('b...b.. ....... ....... ..###.@ ..#H#@^', 'raider');
    ticksUntil(state, () => state.baseHitsLeft === 1);
    expect(state.tanks.filter(isEnemy).map(({ role }) => role)).toEqual(['hunter', 'hunter']);
  });

  test('a guard stays put until a person comes near', () => {
    const state = cast('b........ ......... ......... ......... H.......^', 'guard');
    play(state, wait(120));
    expect(enemy(state)).toMatchObject({ x: 0, y: 0 });
    put(player(state), 32, 32);
    play(state, wait(10));
    expect(enemy(state).moving).toBe(true);
  });
});

describe('the spotter', () => {
  const watched = (options = {}) => scene(OPEN, { awake: true, run: { figures: { spotterTicks: 180 } }, ...options });

  test('shells a tank that stands still for 3 s, with 1.3 s of warning', () => {
    const state = watched();
    const events = play(state, wait(270));
    expect([ticksOf('hazardPlaced', events), ticksOf('tankDestroyed', events)]).toEqual([[180], [257]]);
    expect(state.lastAttacker).toBe('spotter');
  });

  test('is not fooled by shuffling on the spot, and leaves a tank that drives', () => {
    const shells = (length: number) => {
      const laps = Array.from({ length: 4 }, () => [...hold('up', length), ...hold('down', length)]);
      return only('hazardPlaced', play(watched(), ...laps, wait(70))).length;
    };
    expect([shells(15), shells(60)]).toEqual([1, 0]);
  });

  test('misses a tank that drives off, and spares the base beside it', () => {
    const state = watched();
    put(player(state), 64, 192);
    play(state, wait(200), hold('up', 60));
    expect([state.seats[0]!.deaths, state.baseHitsLeft]).toEqual([0, 2]);
  });

  test('ends a battle that goes on too long, however the base is walled or mended', () => {
    const state = watched({ seats: [{ lives: 99 }] });
    state.tick = overtimeOf(state) - 1;
    while (!state.outcome && state.tick < 2 * overtimeOf(state)) {
      Object.assign(state, { baseHitsLeft: 6, baseGrace: 9, fortified: 9 });
      play(state, wait(1));
    }
    expect(state.outcome).toMatchObject({ result: 'lost', cause: 'base' });
  });
});

describe('scrap', () => {
  const paying = (drawing: string, options = {}) =>
    scene(drawing, { run: { figures: { scrapTicks: 360 } }, ...options });
  const LANE = 'b.b ... ... ... ^.H';
  const kill = (state: State) => ticksUntil(state, () => state.seats.some(({ kills }) => kills > 0), 'fire');

  test('drops from a kill, and is added to what the seat carried in', () => {
    const state = paying(LANE, { seats: [{ scrap: 7 }] });
    kill(state);
    expect([state.scrap.length, state.seats[0]!.scrap]).toEqual([1, 7]);
    expect(only('scrapTaken', play(state, hold('up', 80)))).toMatchObject([{ seat: 0, value: 1 }]);
    expect([state.scrap.length, state.seats[0]!.scrap]).toEqual([0, 8]);
  });

  test('is not seen to be taken in a prediction, but the speed that it gives is foreseen', () => {
    const state = paying(LANE, { seats: [{ upgrades: ['magnet', 'junkGun'] }] });
    const { x, y } = player(state);
    state.scrap = [{ x: x + CELL, y: y + CELL, value: 1, until: 360 }];
    const predicted = predict(state, state.tick + 5, () => []).state;
    expect([predicted.scrap, predicted.seats[0]!.scrap]).toEqual([state.scrap, 0]);
    play(state, wait(5));
    expect(player(state).haste).toBeGreaterThan(0);
    expect(player(predicted).haste).toBe(player(state).haste);
  });

  test('fades after 6 s', () => {
    const state = paying(LANE);
    kill(state);
    expect(ticksUntil(state, () => state.scrap.length === 0)).toBe(360);
    expect(state.seats[0]!.scrap).toBe(0);
  });

  test('stops dropping late in a battle, so that dawdling does not pay', () => {
    const state = Object.assign(paying(LANE), { tick: PAID_TICKS });
    kill(state);
    expect(state.scrap).toEqual([]);
  });

  test('that lies about at a win is swept up', () => {
    const state = paying('b.. ... ... ... ^.H');
    kill(state);
    expect([state.outcome?.result, state.seats[0]!.scrap]).toEqual(['won', 1]);
  });

  test('that a wingman finds goes to the person', () => {
    const state = paying('b.b.. ..... ..... ..... ^.^.H', { seats: [{}, { wingman: true }] });
    kill(state);
    put(player(state, 1), 0, 16);
    play(state, wait(10));
    expect(state.seats.map(({ scrap }) => scrap)).toEqual([1, 0]);
  });
});

test('a battle starts with the base’s damage, but never with a fallen base', () => {
  const damaged = (baseDamage: number) => scene(OPEN, { run: { baseDamage, figures: { baseHits: 6 } } });
  expect([2, 9].map((damage) => [damaged(damage).baseHitsLeft, baseDamageOf(damaged(damage))])).toEqual([
    [4, 2],
    [1, 5],
  ]);
});

test('an extra hit outlasts one shot, and is followed by a moment of safety', () => {
  const state = scene('b.. ... ^.H', { run: { figures: { extraPlayerHits: 1 } } });
  aim(enemy(state), DOWN);
  ticksUntil(state, () => player(state).hitsLeft === 1);
  expect(player(state)).toMatchObject({ shield: 60, facing: UP });
  play(state, wait(60));
  aim(enemy(state), DOWN);
  play(state, press(''), wait(30));
  expect(state.seats[0]!.deaths).toBe(1);
});

test.each([1, 2, 3, 4, 9, 12, 15])(
  'battle %i goes on alike from a copy, a stored snapshot and after a prediction',
  (battle) => {
    const state = createBattle(battleSetup(7, battle, { seats: [{ lives: 99 }, { lives: 99 }], elite: battle === 9 }));
    playAtRandom(state, battle, 700);
    expect(state.tanks.some(({ kind }) => isEnemyKind(kind))).toBe(true);
    const stored = parse(SNAPSHOT, JSON.parse(JSON.stringify(snapshotOf(state))));
    const twins = [copyState(state), restoreBattle(stored)];
    const { state: guess } = predict(state, state.tick + 20, () => [1, 2]);
    expect([guess.scrap, guess.objective?.done, guess.wave]).toEqual([state.scrap, state.objective?.done, state.wave]);
    for (const each of [...twins, state]) playAtRandom(each, 5, 400);
    expect(twins.map(checksum)).toEqual([checksum(state), checksum(state)]);
  },
);
