// From the records to what is open, and from a battle to the records.
import type { State } from '../../game/state.ts';
import { LATEST_CATALOGUE, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import type { Rank } from '../../modes/expedition/ranks.ts';
import { hasMap, type Run } from '../../modes/runs/run.ts';
import { foundBy, ranksWonBy } from './collection.ts';
import { featFor, FEATS, type Feat } from './feats.ts';
import { bestsAfter, measured } from './measures.ts';
import type { GarageRecord } from './record.ts';
import { partsNeeded, type Reward } from './unlocks.ts';

export interface Progress {
  garage: GarageRecord;
  parts: number;
  /** The highest that is open. */
  rank: Rank;
}

/** From 0 to 1. */
export const shareOf = (garage: GarageRecord, { measure, goal }: Feat) => Math.min(measured(garage, measure) / goal, 1);

/** Whatever has both a feat and a total of parts comes with the first of the two. */
export function isOpen({ garage, parts }: Progress, reward: Reward): boolean {
  const [feat, needed] = [featFor(reward), partsNeeded(reward)];
  if (!feat) return needed <= parts;
  return shareOf(garage, feat) === 1 || (needed > 0 && needed <= parts);
}

/** What a new Expedition may offer, in the catalogue's order, on which the cards of a seed depend. */
export const openUpgrades = (progress: Progress) =>
  (Object.keys(LATEST_CATALOGUE.upgrades) as UpgradeName[]).filter((name) =>
    isOpen(progress, { kind: 'upgrade', name }),
  );

/** Those whose reward is still locked, the nearest first. */
export const featsAhead = (progress: Progress) =>
  FEATS.filter(({ reward }) => !isOpen(progress, reward)).sort(
    (one, other) => shareOf(progress.garage, other) - shareOf(progress.garage, one),
  );

/** What a battle brings to feats and the collection, if it is a run's. `garage` already holds its stats. */
export function recordOfRun(
  garage: GarageRecord,
  state: State,
  people: readonly number[],
  run: Run | null,
): Partial<GarageRecord> {
  const { setup, outcome } = state;
  if (!setup.run) return {};
  const wins = outcome?.result === 'won' ? ranksWonBy(setup, people, run) : [];
  if (!hasMap(setup)) return { wins };
  return { wins, found: foundBy(setup, people, run), bests: outcome ? bestsAfter(garage, state, people) : {} };
}
