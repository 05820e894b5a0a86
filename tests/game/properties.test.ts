import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { SNAPSHOT } from '../../src/formats/snapshot.ts';
import { copyState, restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { checksum } from '../../src/game/checksum.ts';
import { EDITIONS, LATEST_EDITION } from '../../src/game/editions.ts';
import { DIRECTION_NAMES, DIRECTIONS, DX, DY, isVertical, opposite, signOf } from '../../src/game/geometry.ts';
import { ARENA_HULLS, BOSS_KINDS, CRATE_KINDS, ENEMY_KINDS } from '../../src/game/kinds.ts';
import { PICK_UP_KINDS } from '../../src/game/pick-ups.ts';
import { isPlayer } from '../../src/game/queries.ts';
import { pickOne, randomBelow } from '../../src/game/random.ts';
import { DIFFICULTY_NAMES, LEVEL_GOALS, RULE_SET_NAMES, RULE_SETS } from '../../src/game/rule-sets.ts';
import type { State, Tank } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { BRICK, GROUND } from '../../src/game/terrain.ts';
import { CELL, PIXEL, TANK } from '../../src/game/units.ts';
import { catalogueOf } from '../../src/game/upgrades/catalogue.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { predict } from '../../src/online/prediction.ts';
import { randomBuild } from './builds.ts';
import { checkInvariants, playAtRandom, randomInputs, touchesSolid, touchesTank } from './invariants.ts';
import { aim, at, enemy, hold, only, play, player, press, put, scene, stops, ticksUntil, wait } from './scene.ts';

const holds = <T>(numRuns: number, cases: fc.Arbitrary<T>, check: (value: T) => void) =>
  fc.assert(fc.property(cases, check), { seed: 1985, numRuns });

const percent = fc.integer({ min: 50, max: 200 });
const speeds = fc.record({ playerSpeed: percent, enemySpeed: percent, bulletSpeed: percent });
const direction = fc.constantFrom(...DIRECTIONS);
const stars = fc.integer({ min: 0, max: 3 });

/** Each `?` becomes any terrain. */
const CROWDED = `
  E.??E.??????E.
  ..??..??????..
  ??????????????
  ??????????????
  ??????????????
  ??????????????
  ??????????????
  ??????????????
  ???^.????^.???
  ???..????..???
  ??????????????
  ??????????????
  ^.????H.????^.
  ..????..????..
`;

const battles = fc.record({
  seed: fc.integer(),
  ruleSet: fc.constantFrom(...RULE_SET_NAMES),
  difficulty: fc.constantFrom(...DIFFICULTY_NAMES),
  overrides: speeds,
  stars,
  edition: fc.constantFrom(...EDITIONS),
  level: fc.constantFrom(...LEVEL_GOALS.map((goal) => ({ goal })), ...BOSS_KINDS.map((boss) => ({ boss }))),
});
type Battle = typeof battles extends fc.Arbitrary<infer T> ? T : never;

function crowded({ stars: held, ...options }: Battle, picks = 0): State {
  const stream = { random: options.seed };
  const build = () => randomBuild(stream, picks, catalogueOf(options));
  const marks = '####@~T%%-----*'.padEnd(40, '.');
  const state = scene(
    CROWDED.replaceAll('?', () => marks[randomBelow(stream, marks.length)]!),
    {
      ...options,
      zoomed: true,
      awake: true,
      pace: 35,
      overrides: { ...options.overrides, lives: 99 },
      reserves: [...ENEMY_KINDS, ...ENEMY_KINDS].reverse().map((kind, nth) => ({
        kind,
        count: 1,
        ...(nth % 2 === 1 && { trait: pickOne(stream, TRAIT_NAMES) }),
      })),
      seats: RULE_SETS[options.ruleSet].freeForAll
        ? ARENA_HULLS.map((hull) => ({ hull }))
        : [{ stars: held, upgrades: build() }, { upgrades: build() }],
    },
  );
  // A fallen base would end the fighting within seconds.
  state.baseHitsLeft = 999;
  return state;
}

/** Plays at random, with a pick-up, and in the Arena a crate, laid at a player's feet every 100 ticks. */
function brawl(state: State, seed: number, ticks: number) {
  const stream = { random: seed };
  return Array.from({ length: ticks / 100 }, (_, round) => {
    const { x, y } = state.tanks.find(isPlayer) ?? { x: 0, y: 0 };
    state.pickUp = { kind: PICK_UP_KINDS[randomBelow(stream, PICK_UP_KINDS.length)]!, x, y };
    if (state.crate) state.crate = { kind: CRATE_KINDS[round % CRATE_KINDS.length]!, x, y, due: state.tick };
    if (round % 2 === 0) state.frozen = 0;
    return playAtRandom(state, seed + round, 100);
  }).flat();
}

test('whatever happens, tanks overlap nothing and every figure stays whole', () => {
  const seen = new Set<string>();
  holds(60, battles, (battle) => {
    for (const event of brawl(crowded(battle), battle.seed, 1500)) {
      seen.add(event.type);
      if (event.type === 'tankDestroyed' && event.trait) seen.add(event.trait);
    }
  });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'tankDestroyed',
      'tankHit',
      'pickUpDropped',
      'baseHit',
      'blast',
      'crateTaken',
      ...TRAIT_NAMES,
    ]),
  );
});

test('the same seed and inputs give the same checksum, and another seed does not', () => {
  holds(8, battles, (battle) => {
    const [first, second, other] = [crowded(battle), crowded(battle), crowded(battle)];
    other.random += 1;
    for (const state of [first, second, other]) brawl(state, battle.seed, 400);
    expect(checksum(second)).toBe(checksum(first));
    expect(checksum(other)).not.toBe(checksum(first));
  });
});

test('a copy, and a snapshot through JSON, continue identically and leave the original alone', () => {
  holds(12, battles, (battle) => {
    const state = crowded(battle);
    brawl(state, battle.seed, 400);
    const stored = JSON.stringify(snapshotOf(state));
    const twins = [copyState(state), restoreBattle(JSON.parse(stored))];
    const twinEvents = twins.map((twin) => JSON.stringify(brawl(twin, 7, 300)));
    expect(JSON.stringify(snapshotOf(state))).toBe(stored);

    const events = JSON.stringify(brawl(state, 7, 300));
    expect(twinEvents).toEqual([events, events]);
    expect(twins.map(checksum)).toEqual([checksum(state), checksum(state)]);
  });
});

const builtBattles = fc.tuple(
  fc.tuple(battles, fc.boolean()).map(([battle, isLatest]): Battle => ({
    ...battle,
    ruleSet: 'classic',
    ...(isLatest && { edition: LATEST_EDITION }),
  })),
  fc.constantFrom(4, 15, 30, 60),
);

test('any build keeps the invariants, goes on alike from a stored snapshot, and reruns to the same checksum', () => {
  const effects = new Set<string>();
  holds(16, builtBattles, ([battle, picks]) => {
    const [state, rerun] = [crowded(battle, picks), crowded(battle, picks)];
    for (const event of only('upgradeFired', brawl(state, battle.seed, 500))) effects.add(event.effect);
    const restored = restoreBattle(v.parse(SNAPSHOT, JSON.parse(JSON.stringify(snapshotOf(state)))));
    brawl(rerun, battle.seed, 500);
    for (const each of [state, restored, rerun]) brawl(each, 7, 200);
    expect([restored, rerun].map(checksum)).toEqual([checksum(state), checksum(state)]);
  });
  expect([...effects]).toEqual(expect.arrayContaining(['blast', 'freeze', 'zap', 'shell', 'mine', 'ram', 'scatter']));
});

test('with any build, a prediction harms nothing and leaves the confirmed battle alone', () => {
  const harm = ({ tanks, seats, baseHitsLeft }: State, known: number) => [
    tanks.filter(({ id, parentId }) => id < known && !parentId).map(({ id, hitsLeft }) => [id, hitsLeft]),
    seats.map(({ lives, score }) => [lives, score]),
    baseHitsLeft,
  ];
  holds(15, builtBattles, ([battle, picks]) => {
    const state = crowded(battle, picks);
    for (let round = 0; round < 6 && !state.outcome; round++) {
      const before = checksum(state);
      const guess = predict(state, Infinity, randomInputs(round, state.seats.length)).state;
      expect(harm(guess, state.nextId)).toEqual(harm(state, state.nextId));
      expect(checksum(state)).toBe(before);
      brawl(state, round, 100);
    }
  });
});

test('the checksum notices a change to any figure, and ignores the order of keys', () => {
  const state = scene('>..#b');
  play(state, press('fire'));
  const sum = checksum(state);
  const parts: object[] = [
    state,
    state.field.cells,
    state.field.pieces,
    state.seats[0]!,
    ...state.tanks,
    ...state.bullets,
  ];
  for (const part of parts) {
    for (const [key, value] of Object.entries(part).filter(([, held]) => held === null || typeof held !== 'object')) {
      Object.assign(part, { [key]: typeof value === 'boolean' ? !value : value + 1 });
      expect(checksum(state), key).not.toBe(sum);
      Object.assign(part, { [key]: value });
    }
  }
  expect(checksum(Object.fromEntries(Object.entries(state).toReversed()) as State)).toBe(sum);
});

test('no roaming enemy stands still for 5 seconds with a way open', () => {
  // A mortar parks, a sapper waits its turn, and the rest halt to turn, to aim or when cornered.
  const roams = ({ kind }: Tank) => ['basic', 'fast', 'power', 'armour', 'hover', 'miner'].includes(kind);
  const hasWayOpen = (state: State, tank: Tank) =>
    DIRECTIONS.some((way) => {
      const [x, y] = [tank.x + DX[way] * PIXEL, tank.y + DY[way] * PIXEL];
      return !touchesSolid(state, x, y) && !touchesTank(state, tank, x, y);
    });

  holds(12, battles, (battle) => {
    const state = crowded({ ...battle, ruleSet: 'classic' });
    const nextInputs = randomInputs(battle.seed, state.seats.length);
    const stillFor = new Map<number, number>();
    for (let tick = 0; tick < 3000; tick++) {
      step(state, nextInputs());
      for (const tank of state.tanks.filter(roams)) {
        const dawdling = !tank.moving && state.frozen === 0 && hasWayOpen(state, tank);
        stillFor.set(tank.id, dawdling ? (stillFor.get(tank.id) ?? 0) + 1 : 0);
        if (stillFor.get(tank.id) === 300) throw new Error(`Tank ${tank.id} still stands at tick ${tick}`);
      }
    }
  });
});

const OPEN = '....... ....... ....... ...^... ....... ....... .......';
const shots = fc.record({ overrides: speeds, way: direction, stars, gap: fc.oneof(fc.constant(0), fc.nat(CELL)) });

test('no bullet tunnels through a single piece of brick, point blank included', () => {
  holds(300, fc.tuple(shots, fc.nat(1), fc.nat(3)), ([{ overrides, way, stars: held, gap }, half, piece]) => {
    const state = scene(OPEN, { overrides, seats: [{ stars: held }] });
    const ahead = signOf(way) > 0 ? 8 : 5;
    const index = isVertical(way) ? ahead * 14 + 6 + half : (6 + half) * 14 + ahead;
    state.field.cells[index] = BRICK;
    state.field.pieces[index] = 1 << piece;
    const tank = player(state);
    Object.assign(tank, { facing: way, x: tank.x - DX[way] * gap, y: tank.y - DY[way] * gap });
    expect(stops(play(state, press('fire'), wait(20)))).toEqual(['brick']);
    expect(state.field.cells[index]).toBe(GROUND);
  });
});

test('no bullet tunnels through a tank or a rival’s bullet, point blank included', () => {
  const aside = fc.integer({ min: -23, max: 23 });
  holds(300, fc.tuple(shots, aside, fc.boolean()), ([{ overrides, way, stars: held, gap }, offset, answers]) => {
    const state = scene(OPEN.replace('.', 'p'), { overrides, seats: [{ stars: held }] });
    const { x, y } = Object.assign(player(state), { facing: way });
    enemy(state).x = x + DX[way] * (TANK + 3 * gap) + DY[way] * offset;
    enemy(state).y = y + DY[way] * (TANK + 3 * gap) + DX[way] * offset;
    if (answers) aim(enemy(state), opposite(way));
    const events = play(state, press('fire'), wait(30));
    expect(stops(events)).toEqual(answers ? ['bullet'] : []);
    expect(only('tankDestroyed', events)).toHaveLength(answers ? 0 : 1);
  });
});

test('forward and fire digs through any arrangement of brick pieces, from off its lane too', () => {
  const rubble = fc.array(fc.nat(15), { minLength: 100, maxLength: 100 });
  const cases = fc.tuple(shots, rubble, fc.nat(2 * CELL), fc.constantFrom('', 'assist'));
  holds(100, cases, ([{ overrides, way, stars: held }, pieces, offset, assist]) => {
    const state = scene('^.... ..... ..... ..... .....', { overrides, seats: [{ stars: held }] });
    const far = 8 * CELL;
    const [start, end] = signOf(way) > 0 ? [0, far] : [far, 0];
    const [along, across] = isVertical(way) ? (['y', 'x'] as const) : (['x', 'y'] as const);
    const tank = Object.assign(player(state), { facing: way, [along]: start, [across]: 3 * CELL + offset });
    for (const [index, bits] of pieces.entries()) {
      const depth = isVertical(way) ? Math.floor(index / 10) : index % 10;
      if (depth < 2 || depth > 7 || bits === 0) continue;
      state.field.cells[index] = BRICK;
      state.field.pieces[index] = bits;
    }
    const ticks = ticksUntil(state, () => tank[along] === end, `${DIRECTION_NAMES[way]} fire ${assist}`);
    expect(ticks).toBeLessThan(600);
  });
});

test('with corner assist, a turn enters an opening within 12 px and no farther', () => {
  const quarters = fc.oneof(fc.integer({ min: -64, max: 64 }), fc.constantFrom(-49, -48, -47, 47, 48, 49));
  const cases = fc.tuple(speeds, quarters, fc.constantFrom('>', '<'), fc.constantFrom('', 'fire'));
  holds(200, cases, ([overrides, offset, mark, fire]) => {
    const state = scene(`@@.@@ ..${mark}..`, { overrides });
    put(player(state), 32 + offset / PIXEL, 16);
    play(state, hold(`up assist ${fire}`, 60));
    // At exactly 12 px the snap is a tie, which goes the way the tank was moving.
    const approaching = offset < 0 === (mark === '>');
    const enters = Math.abs(offset) < 12 * PIXEL || (Math.abs(offset) === 12 * PIXEL && approaching);
    expect(at(player(state))[1]).toBe(enters ? 0 : 16);
  });
});

test.each([
  ['terrain or the edge', (state: State) => put(player(state), 0.25, 16)],
  ['terrain or the edge', (state: State) => put(player(state), -0.25, 0)],
  ['overlaps another', (state: State) => put(player(state), 0.25, 0)],
  ['not a count', (state: State) => put(player(state), 0, 0.1)],
  ['disagree', (state: State) => state.field.pieces.fill(1)],
  ['has 0 tanks', (state: State) => state.tanks.shift()],
])('the invariants notice a breach: %s', (message, spoil) => {
  const state = scene('^b .~');
  spoil(state);
  expect(() => checkInvariants(state)).toThrow(message);
});
