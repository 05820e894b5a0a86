import type { RuleOverrides } from '../game/setup.ts';
import type { State } from '../game/state.ts';
import { defencePlan, defenceSetup, partnerIn, partyOf, pointsEarned, type Partner } from './defence.ts';
import type { ModeRules, Options, Plan } from './mode.ts';
import { fasterWin } from './runs/results.ts';

export const SPEEDS = ['playerSpeed', 'enemySpeed', 'bulletSpeed'] as const;

export interface SkirmishChoices {
  partner: Partner;
  /** Percentages, from 50 to 200. */
  speeds: Record<(typeof SPEEDS)[number], number>;
}

export interface SkirmishBest {
  score: number;
  /** Of the fastest win. Null until there is one. */
  ticks: number | null;
}

/** By `bestKey`. */
export type SkirmishRecords = Record<string, SkirmishBest>;

/** Each mix of players and speeds is a contest of its own, such as `solo 100 100 100`. Here a wingman takes kills. */
export const bestKey = (partner: Partner, speeds: RuleOverrides) =>
  [partner === 'wingman' ? partner : partyOf(partner), ...SPEEDS.map((speed) => speeds[speed] ?? 100)].join(' ');

export function skirmishResult(decided: State): SkirmishBest {
  const { result, tick } = decided.outcome!;
  return { score: pointsEarned(decided), ticks: result === 'won' ? tick : null };
}

function merge(ours: SkirmishRecords, theirs: SkirmishRecords): SkirmishRecords {
  const merged = { ...ours };
  for (const [key, their] of Object.entries(theirs)) {
    const our = ours[key] ?? their;
    merged[key] = { score: Math.max(our.score, their.score), ticks: fasterWin(our.ticks, their.ticks) };
  }
  return merged;
}

export async function skirmishPlan(options: Options<SkirmishChoices>): Promise<Plan> {
  const { loadSkirmishField } = await import('../levels/fields.ts');
  return defencePlan('skirmish', { ...defenceSetup(await loadSkirmishField(), options), overrides: options.speeds });
}

export const skirmish: ModeRules<SkirmishChoices, SkirmishRecords> = {
  record(records, decided, { setup }) {
    const result = skirmishResult(decided);
    return result.score > 0 ? merge(records, { [bestKey(partnerIn(setup), setup.overrides)]: result }) : records;
  },
  merge,
  restart: (_, options) => skirmishPlan(options),
};
