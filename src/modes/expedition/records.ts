import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import { partyOf, type Partner } from '../defence.ts';
import { fasterWin } from '../runs/results.ts';
import { EXPEDITION_BATTLES } from './course.ts';
import { RANKS, type Rank } from './ranks.ts';

/** Each figure may come from a different run. */
export interface ExpeditionBest {
  score: number;
  /** The first player's, in the run that made that score. */
  upgrades: UpgradeName[];
  /** The most won. */
  battles: number;
  /** Of the fastest win. Null until there is one. */
  ticks: number | null;
}

/** By `bestKey`. */
export type ExpeditionRecords = Record<string, ExpeditionBest>;

/** Such as `solo 1`. */
export const bestKey = (partner: Partner, rank: Rank) => `${partyOf(partner)} ${rank}`;

export function mergeBests(ours: ExpeditionRecords, theirs: ExpeditionRecords): ExpeditionRecords {
  const merged = { ...ours };
  for (const [key, their] of Object.entries(theirs)) {
    const our = ours[key] ?? their;
    merged[key] = {
      ...(their.score > our.score ? their : our),
      battles: Math.max(our.battles, their.battles),
      ticks: fasterWin(our.ticks, their.ticks),
    };
  }
  return merged;
}

/** Alone or as a pair. */
const isRankWon = (records: ExpeditionRecords, rank: Rank) =>
  (['none', 'person'] as const).some(
    (partner) => (records[bestKey(partner, rank)]?.battles ?? 0) >= EXPEDITION_BATTLES,
  );

/** A win opens the next rank. `alsoWon` are those won where no best is kept, as in a room. */
export const highestOpenRank = (records: ExpeditionRecords, alsoWon: readonly number[] = []): Rank =>
  RANKS.find((rank) => !isRankWon(records, rank) && !alsoWon.includes(rank)) ?? RANKS.at(-1)!;
