import { DIFFICULTY_NAMES, type Difficulty } from '../game/rule-sets.ts';
import type { State } from '../game/state.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';

/** The best of every win of one stage. Each part may come from a different win. */
export interface StageRecord {
  bestScore: number;
  bestTicks: number;
  flawless: boolean;
  underPar: boolean;
}

/** By difficulty, then by stage number from 1. A stage has a record once it is cleared. */
export type Progress = Record<Difficulty, Record<number, StageRecord>>;

/** What one person has earned, and what two have together. */
export type CampaignRecords = Record<'solo' | 'pair', Progress>;

export const NO_PROGRESS: Progress = { easy: {}, normal: {}, hard: {} };

/** What the people in a won battle achieved, leaving out wingmen and points carried in. */
export function recordOf({ setup, seats, outcome }: State): StageRecord {
  const bestTicks = outcome!.tick;
  const underPar = bestTicks <= (setup.level.par ?? Infinity) * TICKS_PER_SECOND;
  const record = { bestScore: 0, bestTicks, flawless: true, underPar };
  setup.seats.forEach(({ wingman, score }, seat) => {
    if (wingman) return;
    record.bestScore += seats[seat]!.score - score;
    record.flawless &&= seats[seat]!.deaths === 0;
  });
  return record;
}

export function withRecord(progress: Progress, difficulty: Difficulty, stage: number, record: StageRecord): Progress {
  const earlier = progress[difficulty][stage] ?? record;
  const best = {
    bestScore: Math.max(earlier.bestScore, record.bestScore),
    bestTicks: Math.min(earlier.bestTicks, record.bestTicks),
    flawless: earlier.flawless || record.flawless,
    underPar: earlier.underPar || record.underPar,
  };
  return { ...progress, [difficulty]: { ...progress[difficulty], [stage]: best } };
}

export function mergeProgress(progress: Progress, other: Progress): Progress {
  for (const difficulty of DIFFICULTY_NAMES) {
    for (const [stage, record] of Object.entries(other[difficulty])) {
      progress = withRecord(progress, difficulty, Number(stage), record);
    }
  }
  return progress;
}

/** A stage cleared on a harder difficulty counts too. With every stage cleared, the campaign starts over at 1. */
export function firstUncleared(progress: Progress, difficulty: Difficulty, stageCount: number): number {
  const asHard = DIFFICULTY_NAMES.slice(DIFFICULTY_NAMES.indexOf(difficulty));
  for (let stage = 1; stage <= stageCount; stage++) if (!asHard.some((name) => progress[name][stage])) return stage;
  return 1;
}

/** A stage cleared on any difficulty opens the next on all of them. */
export const isUnlocked = (progress: Progress, stage: number) =>
  stage === 1 || DIFFICULTY_NAMES.some((name) => progress[name][stage - 1] || progress[name][stage]);
