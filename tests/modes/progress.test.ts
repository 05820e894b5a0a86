import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle, freshSeat } from '../../src/game/battle.ts';
import { makeInput } from '../../src/game/input.ts';
import { step } from '../../src/game/step.ts';
import { readLevelText } from '../../src/levels/text.ts';
import {
  firstUncleared,
  isUnlocked,
  mergeProgress,
  NO_PROGRESS,
  recordOf,
  withRecord,
} from '../../src/modes/progress.ts';

const WIN = { bestScore: 100, bestTicks: 600, flawless: false, underPar: false };

/** A person, who carries 5,000 points in, shoots the one enemy down a corridor. A wingman looks on. */
function wonBattle() {
  const rows = ['EE', 'EE', ...Array(12).fill('..'), '11', '11'].map((cells) => cells.padEnd(16, '@'));
  const level = readLevelText(`enemies: 1 basic\npar: 10\n${rows.join('\n')}`);
  const seats = [freshSeat(level, 'easy', { score: 5000 }), freshSeat(level, 'easy', { wingman: true })];
  const state = createBattle({ level, seed: 1, overrides: {}, difficulty: 'easy', stage: 1, seats });
  while (!state.outcome && state.tick < 600) step(state, [makeInput(null, true), 0]);
  return state;
}

test("a record counts the stage's own points, the bonus for most kills included", () => {
  const state = wonBattle();
  const bestTicks = state.outcome!.tick;
  step(state, []);
  expect(recordOf(state)).toEqual({ bestScore: 1100, bestTicks, flawless: true, underPar: true });
});

test("a wingman's points and losses do not count, and a person's do", () => {
  const state = wonBattle();
  Object.assign(state.seats[1]!, { score: 400, deaths: 1 });
  expect(recordOf(state)).toMatchObject({ bestScore: 1100, flawless: true });
  state.setup.seats[1]!.wingman = false;
  expect(recordOf(state)).toMatchObject({ bestScore: 1500, flawless: false });
});

test.each([
  [600, true],
  [601, false],
])('a win at tick %i of a 10 second par is under it: %s', (tick, underPar) => {
  const state = wonBattle();
  state.outcome!.tick = tick;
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

test('the first uncleared stage is per difficulty, and 1 again after the last', () => {
  const progress = [1, 2, 4].reduce((earlier, stage) => withRecord(earlier, 'easy', stage, WIN), NO_PROGRESS);
  expect(firstUncleared(progress, 'easy', 35)).toBe(3);
  expect(firstUncleared(progress, 'hard', 35)).toBe(1);
  expect(firstUncleared(progress, 'easy', 2)).toBe(1);
});

test('switching to an easier difficulty keeps the player’s place', () => {
  expect(firstUncleared(withRecord(NO_PROGRESS, 'normal', 1, WIN), 'easy', 35)).toBe(2);
});

test('a stage cleared on any difficulty opens the next', () => {
  const progress = withRecord(NO_PROGRESS, 'hard', 1, WIN);
  expect([1, 2].map((stage) => isUnlocked(NO_PROGRESS, stage))).toEqual([true, false]);
  expect([1, 2, 3].map((stage) => isUnlocked(progress, stage))).toEqual([true, true, false]);
});
