import { spareBaseHits } from '../base.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, cornerOf, type Point } from '../geometry.ts';
import { buildOf, eliteIdOf, type State, type Tank } from '../state.ts';
import { HIT_GRACE } from '../tank-spec.ts';
import type { Device } from './builds.ts';
import { isDue } from './conditions.ts';
import { startWait } from './owners.ts';
import type { GuardEffect, GuardTrigger } from './schema.ts';

/** Each returns where the hit went, if it could stop it. They act in the middle of a hit, so none may deal one. */
const GUARDS: Record<GuardEffect, (state: State, tank: Tank, device: Device) => Point | undefined> = {
  absorb: (_, tank) => centreOf(tank),

  /** Spends `amount` of the hits that upgrades gave the base. */
  rescue(state, _, { amount }) {
    const { base } = state.rules;
    if (!base || spareBaseHits(state) < amount) return undefined;
    state.baseHitsLeft -= amount;
    return centreOf(cornerOf(base));
  },
};

/** Spends the first of the tank's guards that can stop this hit. Returns whether there was one. */
export function isSaved(state: State, tank: Tank, on: GuardTrigger, events: GameEvent[]): boolean {
  for (const device of buildOf(state, tank).byTrigger.get(on) ?? []) {
    const { name, reach } = device;
    const effect = device.does as GuardEffect;
    const place = isDue(state, tank, device) && GUARDS[effect](state, tank, device);
    if (!place) continue;
    startWait(state, tank, device);
    tank.shield = HIT_GRACE;
    const origin = { seat: tank.seat, eliteId: eliteIdOf(tank) };
    events.push({ type: 'upgradeFired', name, effect, reach, ...origin, ...centreOf(tank), reached: [place] });
    return true;
  }
  return false;
}
