import { LATEST_EDITION } from '../game/editions.ts';
import type { Difficulty } from '../game/rule-sets.ts';
import type { Level, RuleOverrides } from '../game/setup.ts';
import { defenders, type Partner } from './campaign.ts';
import type { Plan } from './plan.ts';
import { driversFor } from './planning.ts';

interface Choices {
  difficulty: Difficulty;
  partner: Partner;
  seed: number;
  overrides?: RuleOverrides;
}

/** A base to defend outside the campaign: Skirmish, or a level of anyone's making. */
export function freePlan(
  mode: 'skirmish' | 'level',
  level: Level,
  { difficulty, partner, seed, overrides = {} }: Choices,
): Plan {
  const setup = {
    edition: LATEST_EDITION,
    level,
    seed,
    overrides,
    difficulty,
    stage: 0,
    seats: defenders(level, difficulty, partner),
  };
  return { mode, setup, drivers: driversFor(setup) };
}
