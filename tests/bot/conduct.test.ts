import { beforeAll, describe, expect, test } from 'vitest';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { SKILLS, type Skill } from '../../src/bot/skill.ts';
import { copyState, snapshotOf } from '../../src/game/battle.ts';
import { ARENA_HULLS } from '../../src/game/kinds.ts';
import type { Level } from '../../src/game/setup.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { loadArenaFields, loadSkirmishField } from '../../src/levels/fields.ts';
import { loadStage, STAGE_COUNT, STAGES_PER_CHAPTER } from '../../src/levels/stages.ts';
import { randomLevel } from './random-level.ts';
import { battleOn, watch } from './watch.ts';

const WHOLE_BATTLES = { timeout: 120_000 };
const MOST_REVERSALS_A_SECOND = 0.4;

let stages: Level[];
let fields: Level[];
beforeAll(async () => {
  stages = await Promise.all(Array.from({ length: STAGE_COUNT }, (_, index) => loadStage(index + 1)));
  fields = await loadArenaFields();
});

/** Plays the battles out, and sums up the conduct of all their bots. */
function review(battles: State[], skills: Skill[], seconds = 300) {
  const conduct = battles.flatMap((state) => watch(state, skills, seconds).conduct);
  const total = (of: (seen: (typeof conduct)[number]) => number) => conduct.reduce((sum, seen) => sum + of(seen), 0);
  return {
    won: battles.filter(({ outcome }) => outcome?.result === 'won').length / battles.length,
    undecided: battles.filter(({ outcome }) => !outcome).length,
    reversalsASecond: (TICKS_PER_SECOND * total((seen) => seen.reversals)) / total((seen) => seen.track.length),
    longestIdleSeconds: Math.max(...conduct.map((seen) => seen.longestIdle)) / TICKS_PER_SECOND,
    faults: {
      twitches: total((seen) => seen.twitches),
      shotsAtBase: total((seen) => seen.shotsAtBase),
      shotsAtPartner: total((seen) => seen.shotsAtPartner),
    },
  };
}

function expectComposure(seen: ReturnType<typeof review>, mostIdleSeconds: number) {
  expect(seen.undecided).toBe(0);
  expect(seen.faults).toEqual({ twitches: 0, shotsAtBase: 0, shotsAtPartner: 0 });
  expect(seen.reversalsASecond).toBeLessThan(MOST_REVERSALS_A_SECOND);
  expect(seen.longestIdleSeconds).toBeLessThan(mostIdleSeconds);
}

describe('a bot', WHOLE_BATTLES, () => {
  test('only reads the state, and gives the same inputs for the same seed', () => {
    const state = battleOn(stages[9]!, 3);
    const unwatched = copyState(state);
    const [bot, twin] = [createBot(0, 'veteran', 5), createBot(0, 'veteran', 5)];
    for (let tick = 0; tick < 1200; tick++) {
      const input = botInput(bot, state);
      // The twin gets a fresh copy each tick, whose random stream it must not depend on.
      expect(botInput(twin, { ...copyState(state), random: 0 })).toBe(input);
      step(state, [input]);
      step(unwatched, [input]);
    }
    expect(state.seats[0]!.kills).toBeGreaterThan(0);
    expect(snapshotOf(state)).toEqual(snapshotOf(unwatched));
  });

  test('takes over a battle under way', () => {
    const state = battleOn(stages[0]!, 1);
    watch(state, ['rookie'], 10);
    expect(review([state], ['veteran']).won).toBe(1);
  });

  test('keeps its manners on levels of any size and speed', () => {
    const battles = Array.from({ length: 24 }, (_, seed) =>
      battleOn(randomLevel(seed), seed, [{ stars: seed % 4 }], seed % 3 ? 'normal' : 'hard'),
    );
    const seen = review(battles, ['veteran'], 150);
    expect(seen.faults).toEqual({ twitches: 0, shotsAtBase: 0, shotsAtPartner: 0 });
    expect(seen.won).toBeGreaterThan(0.6);
  });
});

describe('in the campaign', WHOLE_BATTLES, () => {
  test('a veteran wins the first chapter nine times in ten', () => {
    const battles = Array.from({ length: 42 }, (_, seed) => battleOn(stages[seed % STAGES_PER_CHAPTER]!, seed));
    const seen = review(battles, ['veteran']);
    expectComposure(seen, 8);
    expect(seen.won).toBeGreaterThanOrEqual(0.9);
  });

  test('on Hard, with any gun, it spares the base and never dithers or sticks', () => {
    const battles = stages.map((level, seed) => battleOn(level, seed, [{ stars: seed % 4 }], 'hard'));
    expectComposure(review(battles, ['veteran']), 8);
  });

  test('two on Hard spare each other too', () => {
    const battles = stages.map((level, seed) => battleOn(level, seed, [{}, { wingman: true }], 'hard'));
    expectComposure(review(battles, ['veteran', 'regular']), 15);
  });
});

test('a veteran wins most Skirmishes', WHOLE_BATTLES, async () => {
  const field = await loadSkirmishField();
  const seen = review(
    Array.from({ length: 8 }, (_, seed) => battleOn(field, seed)),
    ['veteran'],
  );
  expectComposure(seen, 8);
  expect(seen.won).toBeGreaterThan(0.5);
});

describe('in the Arena', WHOLE_BATTLES, () => {
  test('each skill scores more than the one below', () => {
    const battles = Array.from({ length: 12 }, (_, seed) =>
      battleOn(fields[seed % fields.length]!, seed, [{}, {}, {}]),
    );
    expectComposure(review(battles, [...SKILLS]), 10);
    const [rookie, regular, veteran] = SKILLS.map((_, seat) =>
      battles.reduce((sum, { seats }) => sum + seats[seat]!.kills, 0),
    );
    expect(rookie).toBeLessThan(0.7 * regular!);
    expect(regular).toBeLessThan(veteran!);
  });

  test.each([2, 8])('%i veterans fight to a finish without a standoff', (count) => {
    const seats = Array.from({ length: count }, (_, seat) => ({ hull: ARENA_HULLS[(seat + 1) % ARENA_HULLS.length]! }));
    const battles = fields.map((field, seed) => battleOn(field, seed, seats));
    expectComposure(review(battles, Array(count).fill('veteran')), 10);
  });
});
