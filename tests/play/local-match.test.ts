import { expect, test } from 'vitest';
import { checksum } from '../../src/game/checksum.ts';
import { LEFT, UP } from '../../src/game/geometry.ts';
import { makeInput } from '../../src/game/input.ts';
import { tankOf } from '../../src/game/queries.ts';
import { loadArenaFields } from '../../src/levels/fields.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { arenaPlan } from '../../src/modes/arena/lineup.ts';
import { stagePlan } from '../../src/modes/campaign.ts';
import { beginBattle, resume } from '../../src/play/local-match.ts';

const firstStage = (partner) => stagePlan(1, { difficulty: 'normal', seed: 7, partner });

function run(match, ticks) {
  for (let tick = 0; tick < ticks; tick++) match.tick([makeInput(match.state.tick % 90 < 45 ? UP : LEFT, true)]);
}

test('a battle resumed from storage goes on exactly as the one that never stopped', async () => {
  const whole = await resume(beginBattle(await firstStage('none')));
  run(whole, 300);
  const stored = JSON.stringify(whole.save());
  run(whole, 300);

  const resumed = await resume(JSON.parse(stored));
  run(resumed, 300);

  expect(checksum(resumed.state)).toBe(checksum(whole.state));
  expect(resumed.save().recording).toEqual(whole.save().recording);
});

test('a wingman drives the second seat by itself', async () => {
  const match = await resume(beginBattle(await firstStage('wingman')));
  const { x, y } = tankOf(match.state, 1);
  run(match, 400);
  expect(match.localSeats).toEqual([0]);
  expect(tankOf(match.state, 1)).not.toMatchObject({ x, y });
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
  const { state } = await resume(beginBattle(arenaPlan(await loadStage(1), lineup, 1)));
  expect(state.rules).toMatchObject({ goal: 'kills', base: null, enemies: [] });
  expect(state.tanks).toHaveLength(4);
});
