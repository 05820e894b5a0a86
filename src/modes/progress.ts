import { goalIn } from '../game/outcome.ts';
import { DIFFICULTY_NAMES, type Difficulty } from '../game/rule-sets.ts';
import type { Snapshot, State } from '../game/state.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import { STAGE_COUNT } from '../levels/stages.ts';
import { pointsEarned } from './defence.ts';

/** The best of every win of one stage. Each part may come from a different win. */
export interface StageRecord {
  bestScore: number;
  bestTicks: number;
  flawless: boolean;
  /** The third medal. A hold cannot be hurried, so there it is for a base that was never hit. */
  underPar: boolean;
}

/** By difficulty, then by stage number from 1. A stage has a record once it is cleared. */
export type Progress = Record<Difficulty, Record<number, StageRecord>>;

/** What one person has earned, and what two have together. */
export type CampaignRecords = Record<'solo' | 'pair', Progress>;

export const NO_PROGRESS: Progress = { easy: {}, normal: {}, hard: {} };

/** What the people in a won battle achieved, leaving out wingmen and points carried in. */
export function recordOf(won: State): StageRecord {
  const { setup, seats, outcome } = won;
  const bestTicks = outcome!.tick;
  const underPar = goalIn(won).fixedLength
    ? won.baseHitsLeft === won.rules.baseHits
    : bestTicks <= (setup.level.par ?? Infinity) * TICKS_PER_SECOND;
  const flawless = setup.seats.every(({ wingman }, seat) => wingman || seats[seat]!.deaths === 0);
  return { bestScore: pointsEarned(won), bestTicks, flawless, underPar };
}

const bestOf = (one: StageRecord, other: StageRecord): StageRecord => ({
  bestScore: Math.max(one.bestScore, other.bestScore),
  bestTicks: Math.min(one.bestTicks, other.bestTicks),
  flawless: one.flawless || other.flawless,
  underPar: one.underPar || other.underPar,
});

export function withRecord(progress: Progress, difficulty: Difficulty, stage: number, record: StageRecord): Progress {
  const best = bestOf(progress[difficulty][stage] ?? record, record);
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

/** Stages and medals count whoever won them. Only scores are kept apart. */
export const allProgress = ({ solo, pair }: CampaignRecords) => mergeProgress(solo, pair);

/** The best of a stage over every difficulty, if it has been cleared. */
export function stageRecord(progress: Progress, stage: number): StageRecord | undefined {
  const records = DIFFICULTY_NAMES.flatMap((name) => progress[name][stage] ?? []);
  return records.length > 0 ? records.reduce(bestOf) : undefined;
}

export const hardestCleared = (progress: Progress, stage: number) =>
  DIFFICULTY_NAMES.filter((name) => progress[name][stage]).at(-1);

export const isFinished = (progress: Progress) => hardestCleared(progress, STAGE_COUNT) !== undefined;

export const STAGES = Array.from({ length: STAGE_COUNT }, (_, index) => index + 1);

export const countMedals = (progress: Progress) =>
  STAGES.flatMap((stage) => stageRecord(progress, stage) ?? []).reduce(
    (medals, { flawless, underPar }) => medals + 1 + +flawless + +underPar,
    0,
  );

const LAST_FIRST = [...STAGES].reverse();

/** The one after the furthest cleared. Once the campaign is finished, the furthest with a medal still to win. */
export function suggestedStage(progress: Progress): number {
  if (!isFinished(progress)) return (LAST_FIRST.find((stage) => stageRecord(progress, stage)) ?? 0) + 1;
  const lacksMedal = (record?: StageRecord) => !record?.flawless || !record.underPar;
  return LAST_FIRST.find((stage) => lacksMedal(stageRecord(progress, stage))) ?? STAGE_COUNT;
}

/** Until then, a battle in which nothing was scored is no loss. */
export const OPENING_TICKS = 15 * TICKS_PER_SECOND;

/** Whether a saved battle only waits, barely begun, at a stage that the player has long since left behind. */
export function isLeftBehind(progress: Progress, { tick, seats, setup: { stage, difficulty } }: Snapshot): boolean {
  const isBarelyBegun = tick <= OPENING_TICKS && seats.every(({ kills }) => kills === 0);
  const asHard = DIFFICULTY_NAMES.slice(DIFFICULTY_NAMES.indexOf(difficulty));
  return isBarelyBegun && !isFinished(progress) && asHard.some((name) => progress[name][stage]);
}

/** A stage cleared on any difficulty opens the next on all of them. */
export const isUnlocked = (progress: Progress, stage: number) =>
  stage === 1 || DIFFICULTY_NAMES.some((name) => progress[name][stage - 1] || progress[name][stage]);
