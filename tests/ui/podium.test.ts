import { expect, test } from 'vitest';
import { countOnSteps } from '../../src/ui/modes/arena/standings.ts';

test.each([
  [[1, 2], 2],
  [[1, 2, 3, 4], 3],
  [[1, 2, 3, 3, 5], 4],
  [[1, 2, 3, 3, 3, 6], 5],
  [[1, 2, 3, 3, 3, 3], 2],
  [[1, 1, 1, 1, 1, 1], 0],
])('of the places %j, %i stand on the podium, and no tie is split', (places, count) => {
  expect(countOnSteps(places.map((place) => ({ place })))).toBe(count);
});
