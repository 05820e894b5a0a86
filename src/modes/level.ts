import { LATEST_EDITION } from '../game/editions.ts';
import { RULE_SETS } from '../game/rule-sets.ts';
import type { Level } from '../game/setup.ts';
import { defencePlan, defenceSetup, type PartnerChoice } from './defence.ts';
import { NO_RECORDS, type ModeRules, type Options, type Plan } from './mode.ts';

/** A level of anyone's making, with a base to defend. */
export const levelPlan = (played: Level, options: Options<PartnerChoice>): Plan =>
  defencePlan('level', defenceSetup(played, options));

/** The same field and rivals, with new luck and under today's rules. */
export const rematch = (plan: Plan, seed: number): Plan => ({
  ...plan,
  setup: { ...plan.setup, edition: LATEST_EDITION, seed },
});

async function restart(plan: Plan, options: Options<PartnerChoice>): Promise<Plan> {
  const { mode, setup } = plan;
  return RULE_SETS[setup.level.ruleSet].freeForAll
    ? rematch(plan, options.seed)
    : { ...levelPlan(setup.level, options), mode };
}

export const level: ModeRules<PartnerChoice, null> = { ...NO_RECORDS, restart };

/** The editor's Try. It is a mode of its own so that it takes no other battle's place. */
export const draft: ModeRules<object, null> = {
  ...NO_RECORDS,
  unsaved: true,
  restart: (plan, options) => restart(plan, { ...options, partner: 'none' }),
};
