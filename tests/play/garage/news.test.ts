import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACHIEVEMENT_NAMES } from '../../../src/play/garage/achievements.ts';
import { newsIn, seenAfterFirst } from '../../../src/play/garage/news.ts';
import { EMPTY_GARAGE, mergeGarages } from '../../../src/play/garage/record.ts';

test('whatever is earned at once is told one piece at a time, each once', () => {
  fc.assert(
    fc.property(fc.subarray([...ACHIEVEMENT_NAMES]), fc.nat(5000), (achievements, parts) => {
      let garage = { ...EMPTY_GARAGE, achievements };
      const earned = newsIn(garage, parts);
      expect(earned.length).toBeGreaterThanOrEqual(achievements.length);
      for (let told = 1; told <= earned.length; told++) {
        garage = mergeGarages(garage, { seen: seenAfterFirst(garage, parts) });
        expect(newsIn(garage, parts)).toEqual(earned.slice(told));
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
