import { expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { tankOf } from '../../src/game/state.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { freshStageSetup, nextStageSetup } from '../../src/modes/campaign.ts';

const [first, second] = await Promise.all([1, 2].map(loadStage));

test.each([
  ['easy', 5],
  ['normal', 3],
  ['hard', 3],
] as const)('a fresh stage on %s starts with %d lives and no score', (difficulty, lives) => {
  const setup = freshStageSetup(first, 1, difficulty, 7, 'none');
  expect(setup).toMatchObject({ level: first, stage: 1, difficulty, seed: 7, seats: [{ lives, score: 0 }] });
});

test('from the third chapter on, both players start with a star', () => {
  const starsAt = (stage: number) => freshStageSetup(first, stage, 'normal', 1, 'person').seats.map((s) => s.stars);
  expect([1, 14, 15, 35].map(starsAt)).toEqual([
    [0, 0],
    [0, 0],
    [1, 1],
    [1, 1],
  ]);
});

test.each([
  ['wingman', true],
  ['person', false],
] as const)('a %s takes the second seat, in the second colour', (partner, wingman) => {
  expect(freshStageSetup(first, 1, 'normal', 1, partner).seats).toMatchObject([
    { colour: 0, wingman: false },
    { colour: 1, wingman },
  ]);
});

test('lives, stars and score carry over, and a fallen partner returns with one life', () => {
  const won = createBattle(freshStageSetup(first, 1, 'hard', 1, 'wingman'));
  Object.assign(won.seats[0], { lives: 4, stars: 2, score: 21_300, kills: 9 });
  Object.assign(won.seats[1], { lives: 0, stars: 0, score: 100 });

  const next = createBattle(nextStageSetup(won, second, 99));

  expect(next.setup).toMatchObject({ level: second, stage: 2, seed: 99, difficulty: 'hard' });
  expect(next.setup.seats[1]).toMatchObject({ colour: 1, wingman: true });
  expect(next.seats).toMatchObject([
    { lives: 4, stars: 2, score: 21_300, kills: 0 },
    { lives: 1, stars: 0, score: 100 },
  ]);
  expect(tankOf(next, 1)).toBeDefined();
});
