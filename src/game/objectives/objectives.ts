import type { ObjectiveName } from '../rule-sets.ts';
import type { State } from '../state.ts';
import type { Lead, ObjectiveGoal } from './objective.ts';
import { CRATES, FACTORIES, RELAYS } from './places.ts';
import { CAPTIVE_RESCUE, COURIERS } from './travellers.ts';

export const OBJECTIVES: Record<ObjectiveName, ObjectiveGoal> = {
  relays: RELAYS,
  factories: FACTORIES,
  courier: COURIERS,
  crates: CRATES,
  captive: CAPTIVE_RESCUE,
};

/** Where the battle's objective wants the players now. The field's pointer and the bots both follow these. */
export function leadsOf(state: State): Lead[] {
  const name = state.setup.run?.objective;
  return name ? OBJECTIVES[name].leads(state) : [];
}

/** Of a battle that has an objective. */
export const taskOf = ({ setup, objective }: State) => OBJECTIVES[setup.run!.objective!].task(objective!);
