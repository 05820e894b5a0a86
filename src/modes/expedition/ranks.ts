import type { RuleChange } from './changes.ts';

export const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export type Rank = (typeof RANKS)[number];

/** What each rank adds to those below it. The five ranks of a straight route are in `course.ts`. */
export const RANK_CHANGES: Record<Rank, RuleChange> = {
  1: {},
  2: { elitePack: 1, grows: { size: 3 } },
  3: { closedShops: 1, baseHits: -2 },
  4: { figures: { fierceBosses: true }, adds: { extraHits: 1 } },
  5: { cursedActs: 2, grows: { extraHits: 2 } },
  6: { lead: 3 },
  7: { figures: { spotterTicks: 120 } },
  8: { cards: -1 },
  9: { slots: -1 },
  10: { playerHits: -1 },
};
