import type { Difficulty } from '../game/rule-sets.ts';
import type { Level, SeatSetup, Setup } from '../game/setup.ts';
import type { Snapshot, State } from '../game/state.ts';
import { chapterOf, loadStage, STAGE_COUNT } from '../levels/stages.ts';
import { defencePlan, defenceSetup, partnerIn, partyOf, type Partner, type PartnerChoice } from './defence.ts';
import type { ModeRules, Options, Plan } from './mode.ts';
import { mergeProgress, recordOf, withRecord, type CampaignRecords } from './progress.ts';

/** By the desert, a player who came straight through would have found a star. */
const FIRST_CHAPTER_WITH_STAR = 2;

/** A stage that is retried or picked from the list: nothing carries over. */
export function freshStageSetup(
  level: Level,
  stage: number,
  difficulty: Difficulty,
  seed: number,
  partner: Partner,
): Setup {
  const stars = chapterOf(stage) >= FIRST_CHAPTER_WITH_STAR ? 1 : 0;
  return { ...defenceSetup(level, { difficulty, partner, seed }, stars), stage };
}

/** What a player takes from a won stage into the next. */
export type Carried = Pick<SeatSetup, 'lives' | 'stars' | 'score'>;

/** By seat. A fallen partner returns with one life. */
export const carriedFrom = (won: State): Carried[] =>
  won.seats.map(({ lives, stars, score }) => ({ lives: Math.max(lives, 1), stars, score }));

/** A seat that carries nothing stays fresh. */
export const withCarried = (fresh: Setup, carried: readonly (Carried | undefined)[]): Setup => ({
  ...fresh,
  seats: fresh.seats.map((seat, number) => ({ ...seat, ...carried[number] })),
});

/** Null after a loss, and after the last stage. */
export const stageAfter = ({ outcome, setup: { stage } }: State) =>
  outcome?.result === 'won' && stage < STAGE_COUNT ? stage + 1 : null;

export async function stagePlan(stage: number, { difficulty, seed, partner }: Options<PartnerChoice>): Promise<Plan> {
  return defencePlan('campaign', freshStageSetup(await loadStage(stage), stage, difficulty, seed, partner));
}

/** The plan with what was carried into `waiting`. Null unless that is the same stage, unbegun, and came from a win. */
export function carriedOnFrom({ tick, setup }: Snapshot, plan: Plan): Plan | null {
  if (tick > 0 || setup.stage !== plan.setup.stage || setup.seats.every(({ score }) => score === 0)) return null;
  const staying = setup.seats.slice(0, partnerIn(setup) === partnerIn(plan.setup) ? 2 : 1);
  const carried = staying.map(({ lives, stars, score }) => ({ lives, stars, score }));
  return { ...plan, setup: withCarried(plan.setup, carried) };
}

export const campaign: ModeRules<PartnerChoice, CampaignRecords> = {
  record(records, decided) {
    const { setup, outcome } = decided;
    if (outcome!.result !== 'won') return records;
    const party = partyOf(partnerIn(setup));
    return { ...records, [party]: withRecord(records[party], setup.difficulty, setup.stage, recordOf(decided)) };
  },
  merge: (ours, theirs) => ({
    solo: mergeProgress(ours.solo, theirs.solo),
    pair: mergeProgress(ours.pair, theirs.pair),
  }),

  restart: ({ setup }, options) => stagePlan(setup.stage, options),
  async next(decided, _, options) {
    const stage = stageAfter(decided);
    if (stage === null) return null;
    const plan = await stagePlan(stage, options);
    // Someone new in the second seat inherits nothing.
    const staying = partnerIn(decided.setup) === options.partner ? 2 : 1;
    return { ...plan, setup: withCarried(plan.setup, carriedFrom(decided).slice(0, staying)) };
  },
};
