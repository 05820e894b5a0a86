import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACHIEVEMENT_NAMES } from '../../../src/play/garage/achievements.ts';
import { FEATS } from '../../../src/play/garage/feats.ts';
import { afterTelling, keyOf, newsIn } from '../../../src/play/garage/news.ts';
import { EMPTY_GARAGE, mergeGarages } from '../../../src/play/garage/record.ts';

test('whatever is earned at once is told one piece at a time, each once', () => {
  fc.assert(
    fc.property(
      fc.subarray([...ACHIEVEMENT_NAMES]),
      fc.subarray([...FEATS]),
      fc.nat(5000),
      (achievements, feats, parts) => {
        const bests = Object.fromEntries(feats.map(({ measure, goal }) => [measure, goal]));
        const progress = { garage: { ...EMPTY_GARAGE, achievements, bests, wins: ['player 1'] }, parts, rank: 2 };
        const earned = newsIn(progress);
        expect(earned[0]).toEqual({ kind: 'rank', name: 2 });
        expect(new Set(earned.map(keyOf)).size).toBe(earned.length);
        for (let told = 1; told <= earned.length; told++) {
          progress.garage = mergeGarages(progress.garage, afterTelling(progress, 1));
          expect(newsIn(progress)).toEqual(earned.slice(told));
        }
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test('a tank that a feat unlocked is no news when its parts are reached', () => {
  const progress = { garage: { ...EMPTY_GARAGE, bests: { dashHits: 5 } }, parts: 0, rank: 1 };
  expect(newsIn(progress).map(keyOf)).toEqual(['hull hare']);
  const garage = mergeGarages(progress.garage, afterTelling(progress, 1));
  expect(newsIn({ garage, parts: 200, rank: 1 }).map(keyOf)).toEqual(['paint racer']);
});
