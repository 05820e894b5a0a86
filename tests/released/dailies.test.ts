import { expect, test } from 'vitest';
import { digestOfDailies } from '../modes/daily-digest.ts';
import { DAILY_MONTHS } from './files.ts';

// If one differs, past days have changed, and two versions of the game disagree about today.
test.each(DAILY_MONTHS)('the Dailies of %s are what they always were', async (month, digest, edition) => {
  expect(await digestOfDailies(month, edition)).toBe(digest);
});
