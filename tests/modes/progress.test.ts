import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle, freshSeat } from '../../src/game/battle.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import { makeInput } from '../../src/game/input.ts';
import { step } from '../../src/game/step.ts';
import { readLevelText } from '../../src/levels/text.ts';
import {
  hardestCleared,
  isLeftBehind,
  isUnlocked,
  mergeProgress,
  NO_PROGRESS,
  recordOf,
  stageRecord,
  STAGES,
  suggestedStage,
  withRecord,
} from '../../src/modes/progress.ts';

const WIN = { bestScore: 100, bestTicks: 600, flawless: false, underPar: false };

/** A person, who carries 5,000 points in, shoots the one enemy down a corridor. A wingman looks on. */
function wonBattle() {
  const rows = ['EE', 'EE', ...Array(12).fill('..'), '11', '11'].map((cells) => cells.padEnd(16, '@'));
  const level = readLevelText(`enemies: 1 basic\npar: 10\n${rows.join('\n')}`);
  const seats = [freshSeat(level, 'easy', { score: 5000 }), freshSeat(level, 'easy', { wingman: true })];
  const state = createBattle({
    edition: LATEST_EDITION,
    level,
    seed: 1,
    overrides: {},
    difficulty: 'easy',
    stage: 1,
    seats,
  });
  while (!state.outcome && state.tick < 600) step(state, [makeInput(null, true), 0]);
  return state;
}

test("a record counts the stage's own points, with no bonus over a wingman", () => {
  const state = wonBattle();
  const bestTicks = state.outcome!.tick;
  step(state, []);
  expect(recordOf(state)).toEqual({ bestScore: 100, bestTicks, flawless: true, underPar: true });
});

test("a wingman's points and losses do not count, and a person's do", () => {
  const state = wonBattle();
  Object.assign(state.seats[1]!, { score: 400, deaths: 1 });
  expect(recordOf(state)).toMatchObject({ bestScore: 100, flawless: true });
  state.setup.seats[1]!.wingman = false;
  expect(recordOf(state)).toMatchObject({ bestScore: 500, flawless: false });
});

test.each([
  [600, true],
  [601, false],
])('a win at tick %i of a 10 second par is under it: %s', (tick, underPar) => {
  const state = wonBattle();
  state.outcome!.tick = tick;
  expect(recordOf(state).underPar).toBe(underPar);
});

test.each([
  [0, true],
  [1, false],
])('a hold with %i hits on the base earns the third medal: %s', (hits, underPar) => {
  const level = readLevelText(`goal: hold 10\nenemies: none\n${`${'.'.repeat(16)}\n`.repeat(16)}`);
  const seats = [freshSeat(level, 'normal')];
  const state = createBattle({ edition: 2, level, seed: 1, overrides: {}, difficulty: 'normal', stage: 6, seats });
  state.baseHitsLeft -= hits;
  while (!state.outcome) step(state, [0]);
  expect(recordOf(state).underPar).toBe(underPar);
});

test('each part of a record is the best of any win on that difficulty', () => {
  const careful = withRecord(NO_PROGRESS, 'hard', 2, { ...WIN, bestScore: 900, flawless: true });
  expect(withRecord(careful, 'hard', 2, { ...WIN, bestTicks: 300, underPar: true })).toEqual({
    ...NO_PROGRESS,
    hard: { 2: { bestScore: 900, bestTicks: 300, flawless: true, underPar: true } },
  });
});

test('merging gives what playing every win in one place would, in either order', () => {
  const record = fc.record({
    bestScore: fc.nat(),
    bestTicks: fc.nat(),
    flawless: fc.boolean(),
    underPar: fc.boolean(),
  });
  const wins = fc.array(fc.tuple(fc.constantFrom('easy', 'normal', 'hard'), fc.integer({ min: 1, max: 3 }), record));
  fc.assert(
    fc.property(wins, wins, (here, there) => {
      const after = (played: typeof here) =>
        played.reduce((progress, win) => withRecord(progress, ...win), NO_PROGRESS);
      expect(mergeProgress(after(here), after(there))).toEqual(after([...there, ...here]));
    }),
    { seed: 1 },
  );
});

const cleared = (stages: number[], difficulty = 'normal', record = WIN, earlier = NO_PROGRESS) =>
  stages.reduce((progress, stage) => withRecord(progress, difficulty, stage, record), earlier);

test('a stage shows what was earned on any difficulty', () => {
  const progress = cleared([1], 'easy', { ...WIN, underPar: true }, cleared([1], 'hard', { ...WIN, flawless: true }));
  expect(stageRecord(progress, 1)).toMatchObject({ flawless: true, underPar: true });
  expect([hardestCleared(progress, 1), stageRecord(progress, 2)]).toEqual(['hard', undefined]);
});

test('the stage on offer follows the furthest cleared, on any difficulty', () => {
  expect(suggestedStage(NO_PROGRESS)).toBe(1);
  expect(suggestedStage(cleared([1], 'hard', WIN, cleared([1, 2, 3], 'easy')))).toBe(4);
});

test('a finished campaign offers the furthest stage with a medal to win, and then the last', () => {
  const perfect = { ...WIN, flawless: true, underPar: true };
  const finished = cleared(STAGES.slice(30), 'easy', perfect, cleared(STAGES));
  expect(suggestedStage(finished)).toBe(30);
  expect(suggestedStage(cleared(STAGES, 'easy', perfect))).toBe(35);
});

test('a saved stage is left behind only if it is barely begun and has been cleared on its difficulty', () => {
  const saved = (tick, difficulty, kills = 0) => ({ tick, seats: [{ kills }], setup: { stage: 2, difficulty } });
  const battles = [saved(0, 'normal'), saved(0, 'easy'), saved(0, 'hard'), saved(60, 'normal')];
  expect(battles.map((battle) => isLeftBehind(cleared([1, 2]), battle))).toEqual([true, true, false, true]);
  for (const begun of [saved(60, 'normal', 1), saved(1200, 'normal')])
    expect(isLeftBehind(cleared([1, 2]), begun)).toBe(false);
  expect(isLeftBehind(cleared(STAGES), battles[0])).toBe(false);
});

test('a stage cleared on any difficulty opens the next', () => {
  const progress = withRecord(NO_PROGRESS, 'hard', 1, WIN);
  expect([1, 2].map((stage) => isUnlocked(NO_PROGRESS, stage))).toEqual([true, false]);
  expect([1, 2, 3].map((stage) => isUnlocked(progress, stage))).toEqual([true, true, false]);
});
