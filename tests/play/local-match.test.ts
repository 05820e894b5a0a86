import { expect, test } from 'vitest';
import { checksum } from '../../src/game/checksum.ts';
import { LEFT, UP } from '../../src/game/geometry.ts';
import { makeInput } from '../../src/game/input.ts';
import { tankOf } from '../../src/game/state.ts';
import { loadArenaFields } from '../../src/levels/fields.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { arenaPlan } from '../../src/play/arena.ts';
import { freshStageSetup } from '../../src/play/campaign.ts';
import { freePlan } from '../../src/play/free-play.ts';
import { beginBattle, takeUp } from '../../src/play/local-match.ts';
import { driversFor, restartPlan } from '../../src/play/planning.ts';

async function stagePlan(stage, partner) {
  const setup = freshStageSetup(await loadStage(stage), stage, 'normal', 7, partner);
  return { mode: 'campaign', setup, drivers: driversFor(setup) };
}

function run(match, ticks) {
  for (let tick = 0; tick < ticks; tick++) match.tick([makeInput(match.state.tick % 90 < 45 ? UP : LEFT, true)]);
}

test('a battle taken up from storage goes on exactly as the one that never stopped', async () => {
  const whole = await takeUp(beginBattle(await stagePlan(1, 'none')));
  run(whole, 300);
  const stored = whole.inHand();
  run(whole, 300);

  const resumed = await takeUp(JSON.parse(JSON.stringify(stored)));
  run(resumed, 300);

  expect(checksum(resumed.state)).toBe(checksum(whole.state));
  expect(resumed.inHand().recording).toEqual(whole.inHand().recording);
});

test('a wingman drives the second seat by itself', async () => {
  const match = await takeUp(beginBattle(await stagePlan(1, 'wingman')));
  const { x, y } = tankOf(match.state, 1);
  run(match, 400);
  expect(match.localSeats).toEqual([0]);
  expect(tankOf(match.state, 1)).not.toMatchObject({ x, y });
});

test('a restarted stage has full lives, no score, its chapter’s star and the same partner', async () => {
  const plan = await stagePlan(15, 'wingman');
  Object.assign(plan.setup.seats[0], { lives: 1, stars: 3, score: 9000 });
  expect(restartPlan(plan, 8).setup).toMatchObject({
    seed: 8,
    seats: [{ lives: 3, stars: 1, score: 0 }, { wingman: true }],
  });
});

test('a level played outside the campaign keeps its overrides when restarted', async () => {
  const choices = { difficulty: 'easy', partner: 'person', seed: 1, overrides: { enemySpeed: 150 } };
  const plan = freePlan('level', await loadStage(1), choices);
  expect(restartPlan(plan, 2)).toEqual({ ...plan, setup: { ...plan.setup, seed: 2 } });
  expect(plan).toMatchObject({
    drivers: ['person', 'person'],
    setup: { stage: 0, seats: [{ lives: 5 }, { lives: 5 }] },
  });
});

test('no two Arena seats share a colour, and there are at most eight', async () => {
  const people = [3, 3].map((colour) => ({ name: 'Ada', colour, hull: 'scout' }));
  const { setup, drivers } = arenaPlan(
    (await loadArenaFields())[0],
    { people, botNames: [...'ABCDEFG'], skill: 'rookie' },
    1,
  );
  expect(setup.seats.map((seat) => seat.colour)).toEqual([3, 0, 1, 2, 4, 5, 6, 7]);
  expect(drivers).toEqual(['person', 'person', ...Array(6).fill('rookie')]);
});

test('a Classic level played in the Arena has no base and no enemies', async () => {
  const lineup = { people: [{ name: 'Ada', colour: 0, hull: 'ranger' }], botNames: ['A', 'B', 'C'], skill: 'regular' };
  const { state } = await takeUp(beginBattle(arenaPlan(await loadStage(1), lineup, 1)));
  expect(state.rules).toMatchObject({ goal: 'kills', base: null, enemies: [] });
  expect(state.tanks).toHaveLength(4);
});
