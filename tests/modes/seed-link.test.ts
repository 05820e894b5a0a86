import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXPEDITION_HULLS } from '../../src/game/kinds.ts';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import { expeditionPlan } from '../../src/modes/expedition/expedition.ts';
import { RANKS } from '../../src/modes/expedition/ranks.ts';
import { readSeed, writeSeed } from '../../src/modes/expedition/seed-link.ts';
import { FEATS } from '../../src/play/garage/feats.ts';
import { openUpgrades } from '../../src/play/garage/progress.ts';
import { EMPTY_GARAGE } from '../../src/play/garage/record.ts';
import { soloRun } from './play-run.ts';

const RUN = soloRun(2 ** 32 - 1, {
  rank: 10,
  crews: [{ hull: 'scorpion' }],
  pool: Object.keys(LATEST_CATALOGUE.upgrades),
});
const LINK = writeSeed(RUN);

test('a link gives back the very run, whatever its sender had unlocked', () => {
  const choices = fc.record({
    seed: fc.nat(2 ** 32 - 1),
    rank: fc.constantFrom(...RANKS),
    hull: fc.constantFrom(...EXPEDITION_HULLS),
  });
  fc.assert(
    fc.property(choices, fc.subarray([...FEATS]), (chosen, feats) => {
      const bests = Object.fromEntries(feats.map(({ measure, goal }) => [measure, goal]));
      const pool = openUpgrades({ garage: { ...EMPTY_GARAGE, bests }, parts: 0, rank: 1 });
      const sent = expeditionPlan({ ...chosen, pool, partner: 'none' });
      expect(expeditionPlan({ ...readSeed(writeSeed(sent.data)), partner: 'none' })).toEqual(sent);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('the longest is short, and reads alike in capitals or at the end of a sentence', () => {
  expect(LINK.length).toBeLessThanOrEqual(32);
  for (const typed of [LINK.toUpperCase(), `${LINK}.`, `${LINK})`, `${LINK}%E3%80%82`])
    expect(readSeed(typed)).toMatchObject({ seed: RUN.seed, rank: 10, hull: 'scorpion', pool: RUN.pool });
});

test('a link that is cut off, or has one letter changed, is damaged', () => {
  for (const [place, letter] of [...LINK].entries()) {
    expect(readSeed(LINK.slice(0, place))).toBe('damaged');
    expect(readSeed(LINK.slice(0, place) + (letter === '7' ? '8' : '7') + LINK.slice(place + 1))).toBe('damaged');
  }
});

test('a later edition’s link asks for an update', () => {
  // Edition 9, with a tank and a part that are not known here.
  expect(readSeed('9-abc-1-walrus-0-more-fm')).toBe('newer');
});
