import type { Setup } from '../game/setup.ts';
import { freshStageSetup } from './campaign.ts';
import type { Driver, Plan } from './plan.ts';

const WINGMAN_SKILL = 'regular';

/** Who drives each seat when people and wingmen defend together. */
export const driversFor = ({ seats }: Setup): Driver[] =>
  seats.map(({ wingman }) => (wingman ? WINGMAN_SKILL : 'person'));

/** The same battle from its start, with new luck unless it is a challenge. A stage starts with nothing carried over. */
export function restartPlan(plan: Plan, seed: number): Plan {
  const { level, stage, difficulty, seats } = plan.setup;
  if (plan.mode === 'challenge') return plan;
  if (plan.mode !== 'campaign') return { ...plan, setup: { ...plan.setup, seed } };
  const partner = !seats[1] ? 'none' : seats[1].wingman ? 'wingman' : 'person';
  return { ...plan, setup: freshStageSetup(level, stage, difficulty, seed, partner) };
}
