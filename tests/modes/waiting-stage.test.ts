import { expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { carriedOnFrom, stagePlan, withCarried } from '../../src/modes/campaign.ts';
import { options } from './support.ts';

test('picking the stage that waits after a win takes its lives, stars and score along', async () => {
  const carried = { lives: 7, stars: 2, score: 4200 };
  const [second, third] = [await stagePlan(2, options()), await stagePlan(3, options())];
  const waiting = createBattle(withCarried(second.setup, [carried]));
  expect(carriedOnFrom(waiting, second)!.setup.seats[0]).toMatchObject(carried);
  expect(carriedOnFrom(waiting, third)).toBeNull();
  expect(carriedOnFrom({ ...waiting, tick: 1 }, second)).toBeNull();
  expect(carriedOnFrom(createBattle(second.setup), second)).toBeNull();
});
