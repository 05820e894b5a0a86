import { expect, test } from 'vitest';
import { paint, rectangleBetween } from '../../src/editor/painting.ts';
import { blankLevel, withGoal, withRules } from '../../src/editor/reshaping.ts';
import { canBeWon, isSuccess, runBotTest, verdictOf } from '../../src/editor/bot-test.ts';
import { TREE } from '../../src/game/terrain.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { rerun } from '../../src/replay/playback.ts';

const runsOn = (level) => [...runBotTest(level, ['A', 'B', 'C', 'D'])].filter((run) => run !== null);

test('the first stage is easy, and a run can be watched', async () => {
  const level = await loadStage(1);
  const runs = runsOn(level);
  expect(verdictOf(level, runs)).toBe('easy');
  expect(rerun(runs[2].replay).outcome).toMatchObject({ result: 'won' });
});

test('bots give up on enemies that they cannot reach', () => {
  const wall = rectangleBetween({ column: 0, row: 2 }, { column: 25, row: 2 });
  const level = paint(blankLevel(), wall, TREE, 'off');
  const runs = runsOn(level);
  expect(verdictOf(level, runs)).toBe('unbeaten');
  expect(runs.map(({ replay }) => replay.summary.outcome)).toEqual(Array(12).fill(null));
});

test('an open Arena field sees a fight', () => {
  const level = withRules(blankLevel(), 'arena');
  expect(verdictOf(level, runsOn(level))).not.toBe('quiet');
});

test('practice has nothing to win, but a boss or a time to hold needs no other enemy', () => {
  const goals = [{}, { boss: 'king' }, { goal: 'hold' }];
  expect(goals.map((goal) => canBeWon(withGoal({ ...blankLevel(), enemies: [] }, goal)))).toEqual([false, true, true]);
});

test('holding out counts as a win', () => {
  const level = withGoal(blankLevel(), { goal: 'hold', holdSeconds: 10 });
  expect(verdictOf(level, runsOn(level))).toBe('easy');
});

test.each([
  ['boss', 7],
  ['demolished', 10],
  ['escorted', 11],
])('bots see a stage through to the end "%s", and never give up on the way', async (cause, stage) => {
  const level = await loadStage(stage);
  const runs = runsOn(level);
  const causes = runs.map(({ replay }) => replay.summary.outcome?.cause);
  expect(causes).not.toContain(undefined);
  expect(runs.map(isSuccess)).toEqual(causes.map((each) => each === cause));
  expect(['easy', 'fair']).toContain(verdictOf(level, runs));
});
