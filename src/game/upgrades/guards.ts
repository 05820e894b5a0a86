import { harmBase, spareBaseHits } from '../base.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, cornerOf, type Point } from '../geometry.ts';
import type { Attacker } from '../kinds.ts';
import { buildOf, eliteIdOf } from '../queries.ts';
import type { State, Tank } from '../state.ts';
import { HIT_GRACE } from '../tank-spec.ts';
import type { Device } from './builds.ts';
import { isDue } from './conditions.ts';
import { startWait } from './owners.ts';
import type { GuardEffect, GuardTrigger } from './schema.ts';

/** Each returns where the hit went, if it could stop it. They act in the middle of a hit, so none may deal one. */
const GUARDS: Record<
  GuardEffect,
  (state: State, tank: Tank, device: Device, attacker: Attacker, events: GameEvent[]) => Point | undefined
> = {
  absorb: (_, tank) => centreOf(tank),

  /** Spends `amount` of the hits that upgrades gave the base. */
  rescue(state, _, { amount }) {
    const { base } = state.rules;
    if (!base || spareBaseHits(state) < amount) return undefined;
    state.baseHitsLeft -= amount;
    return centreOf(cornerOf(base));
  },

  /** Passes the hit to the base, unless that has only `amount` left. */
  shift(state, _, { amount }, attacker, events) {
    const { base } = state.rules;
    if (!base || state.baseHitsLeft <= amount) return undefined;
    // The tank's own moment of safety follows, so the base's does not count.
    state.baseGrace = 0;
    harmBase(state, 0, attacker, events);
    return centreOf(cornerOf(base));
  },
};

export const isGuardEffect = (effect: string) => Object.hasOwn(GUARDS, effect);

/** Spends the first of the tank's guards that can stop this hit. Returns whether there was one. */
export function isSaved(state: State, tank: Tank, on: GuardTrigger, attacker: Attacker, events: GameEvent[]): boolean {
  for (const device of buildOf(state, tank).byTrigger.get(on) ?? []) {
    const { name, reach } = device;
    const effect = device.does as GuardEffect;
    const place = isDue(state, tank, device) && GUARDS[effect](state, tank, device, attacker, events);
    if (!place) continue;
    startWait(state, tank, device);
    tank.shield = HIT_GRACE;
    const origin = { seat: tank.seat, eliteId: eliteIdOf(tank) };
    events.push({ type: 'upgradeFired', name, effect, reach, ...origin, ...centreOf(tank), reached: [place] });
    return true;
  }
  return false;
}
