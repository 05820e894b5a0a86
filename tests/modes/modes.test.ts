import { expect, test } from 'vitest';
import { EDITIONS, LATEST_EDITION } from '../../src/game/editions.ts';
import { loadArenaFields } from '../../src/levels/fields.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { arenaPlan } from '../../src/modes/arena/lineup.ts';
import { stagePlan } from '../../src/modes/campaign.ts';
import { challengePlan } from '../../src/modes/challenge/contest.ts';
import { level, levelPlan } from '../../src/modes/level.ts';
import { MODE_NAMES } from '../../src/modes/mode.ts';
import { MODES } from '../../src/modes/modes.ts';
import { skirmishPlan } from '../../src/modes/skirmish.ts';
import { decided, options } from './support.ts';

const { skirmish } = MODES;
const rulesOf = (name) => MODES[name].loadRules();
const stage = await stagePlan(2, options());
const lineup = { people: [{ name: 'Ada', colour: 0, hull: 'ranger' }], botNames: ['Bo'], skill: 'rookie' };
const match = arenaPlan((await loadArenaFields())[0], lineup, 7);

const PLANS = {
  campaign: stage,
  skirmish: await skirmishPlan(options(MODES.skirmish.choices)),
  arena: match,
  level: levelPlan(await loadStage(2), options()),
  draft: { ...match, mode: 'draft' },
  challenge: challengePlan({ replay: stage, seat: 0, bots: 'regular' }, 'Ada'),
};

test.each(Object.keys(PLANS))('%s restarts as itself, under today’s rules unless it is a challenge', async (name) => {
  const old = { ...PLANS[name], setup: { ...PLANS[name].setup, edition: EDITIONS[0] } };
  const again = await (await rulesOf(name)).restart(old, options({ ...MODES[name].choices, seed: 8 }));
  const setup = name === 'challenge' ? old.setup : { ...old.setup, edition: LATEST_EDITION, seed: 8 };
  expect(again).toEqual({ ...old, setup });
});

test.each(MODE_NAMES.filter((name) => PLANS[name]))('%s counts a battle once, here or from a backup', async (name) => {
  const { records, record, merge } = { ...MODES[name], ...(await rulesOf(name)) };
  const won = decided(PLANS[name], 'won', [{ score: 900 }]);
  const once = record(records, won, PLANS[name]);
  expect(record(once, won, PLANS[name])).toEqual(once);
  expect([merge(records, once), merge(once, records), merge(once, once)]).toEqual([once, once, once]);
});

test('a level restarts with the difficulty and partner now in force', async () => {
  expect(await level.restart(PLANS.level, options({ difficulty: 'easy', partner: 'wingman' }))).toMatchObject({
    drivers: ['person', 'regular'],
    setup: { difficulty: 'easy', stage: 0, seats: [{ lives: 5 }, { wingman: true }] },
  });
});

test('Skirmish keeps a best score and a fastest win for each mix of players and speeds', async () => {
  const slow = { ...MODES.skirmish.choices.speeds, enemySpeed: 50 };
  let { records } = skirmish;
  for (const [choices, result, score, tick] of [
    [{}, 'lost', 900, 100],
    [{}, 'won', 700, 5000],
    [{ partner: 'wingman' }, 'won', 300, 4000],
    [{ partner: 'person' }, 'lost', 2000, 100],
    [{ speeds: slow }, 'won', 3000, 1000],
  ] as const) {
    const plan = await skirmishPlan(options({ ...MODES.skirmish.choices, ...choices }));
    records = (await rulesOf('skirmish')).record(records, decided(plan, result, [{ score }], tick), plan);
  }
  expect(records).toEqual({
    'solo 100 100 100': { score: 900, ticks: 5000 },
    'wingman 100 100 100': { score: 300, ticks: 4000 },
    'pair 100 100 100': { score: 2000, ticks: null },
    'solo 100 50 100': { score: 3000, ticks: 1000 },
  });
});
