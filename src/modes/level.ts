import { RULE_SETS } from '../game/rule-sets.ts';
import type { Level } from '../game/setup.ts';
import { rematch } from './arena.ts';
import { defencePlan, defenceSetup, type PartnerChoice } from './defence.ts';
import { NO_RECORDS, type Mode, type Options, type Plan } from './mode.ts';

/** A level of anyone's making, with a base to defend. */
export const levelPlan = (played: Level, options: Options<PartnerChoice>): Plan =>
  defencePlan('level', defenceSetup(played, options));

async function restart(plan: Plan, options: Options<PartnerChoice>): Promise<Plan> {
  const { mode, setup } = plan;
  return RULE_SETS[setup.level.ruleSet].freeForAll
    ? rematch(plan, options.seed)
    : { ...levelPlan(setup.level, options), mode };
}

export const level: Mode<PartnerChoice, null> = { ...NO_RECORDS, choices: { partner: 'none' }, restart };

/** The editor's Try. It is a mode of its own so that it takes no other battle's place. */
export const draft: Mode<object, null> = {
  ...NO_RECORDS,
  choices: {},
  unsaved: true,
  restart: (plan, options) => restart(plan, { ...options, partner: 'none' }),
};
