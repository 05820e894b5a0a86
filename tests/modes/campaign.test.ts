import { expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import { tankOf } from '../../src/game/queries.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { campaign, freshStageSetup, stagePlan } from '../../src/modes/campaign.ts';
import { MODES } from '../../src/modes/modes.ts';
import { decided, options } from './support.ts';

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

test('lives, stars and score carry over, and a fallen partner returns with one life', async () => {
  const chosen = options({ difficulty: 'hard', partner: 'wingman' });
  const plan = await stagePlan(1, chosen);
  const won = decided(plan, 'won', [
    { lives: 4, stars: 2, score: 21_300, kills: 9 },
    { lives: 0, stars: 0, score: 100 },
  ]);

  const next = createBattle((await campaign.next(won, plan, { ...chosen, seed: 99 })).setup);

  expect(next.setup).toMatchObject({ level: second, stage: 2, seed: 99, difficulty: 'hard' });
  expect(next.setup.seats[1]).toMatchObject({ colour: 1, wingman: true });
  expect(next.seats).toMatchObject([
    { lives: 4, stars: 2, score: 21_300, kills: 0 },
    { lives: 1, stars: 0, score: 100 },
  ]);
  expect(tankOf(next, 1)).toBeDefined();
});

test('the next stage takes today’s rules and choices, and a new partner inherits nothing', async () => {
  const plan = await stagePlan(1, options({ partner: 'wingman' }));
  plan.setup.edition = 1;
  const won = decided(plan, 'won', [{ score: 900 }, { score: 400, stars: 2 }]);
  const next = (choices) => campaign.next(won, plan, options(choices));

  expect(await next({ difficulty: 'easy' })).toMatchObject({
    drivers: ['person'],
    setup: { edition: LATEST_EDITION, difficulty: 'easy', seats: [{ score: 900 }] },
  });
  expect((await next({ partner: 'person' })).setup.seats[1]).toMatchObject({ wingman: false, score: 0, stars: 0 });
});

test.each([
  [3, 'lost'],
  [35, 'won'],
] as const)('nothing follows stage %i %s', async (stage, result) => {
  const plan = await stagePlan(stage, options());
  expect(await campaign.next(decided(plan, result), plan, options())).toBeNull();
});

test('a restart is today’s stage, with the choices now in force and nothing carried over', async () => {
  const plan = await stagePlan(15, options({ partner: 'wingman' }));
  plan.setup.level = first;
  Object.assign(plan.setup.seats[0], { lives: 1, stars: 3, score: 9000 });
  expect((await campaign.restart(plan, options({ difficulty: 'easy' }))).setup).toMatchObject({
    level: await loadStage(15),
    difficulty: 'easy',
    seats: [{ lives: 5, stars: 1, score: 0 }],
  });
});

test('two people’s win leaves the solo best alone, and a loss is not recorded', async () => {
  let { records } = MODES.campaign;
  for (const [partner, result, seats] of [
    ['none', 'won', [{ score: 500 }]],
    ['person', 'won', [{ score: 400 }, { score: 800 }]],
    ['none', 'lost', [{ score: 9000 }]],
  ] as const) {
    const plan = await stagePlan(1, options({ partner }));
    records = campaign.record(records, decided(plan, result, [...seats]), plan);
  }
  expect(records).toMatchObject({
    solo: { normal: { 1: { bestScore: 500 } } },
    pair: { normal: { 1: { bestScore: 1200 } } },
  });
});
