import { cornerOf, isInCircle } from '../geometry.ts';
import { isDashing } from '../movement/dash-spec.ts';
import { buildOf, tankById } from '../queries.ts';
import type { Owner, State, Tank } from '../state.ts';
import { CELL } from '../units.ts';
import type { Device } from './builds.ts';
import { countDown, waitLeft } from './owners.ts';
import type { Condition } from './schema.ts';
import { isCold } from './statuses.ts';

const NEAR_BASE = 8 * CELL;
/** From centre to centre. */
export const NEAR_TANK = 5 * CELL;

const isNearBase = ({ rules: { base } }: State, tank: Tank) => !!base && isInCircle(tank, cornerOf(base), NEAR_BASE);

/** `own` is the owner's tank, and `other` the one that it is hitting or being hit by. Either may be gone. */
const CONDITIONS: Record<Condition, (state: State, own?: Tank, other?: Tank) => boolean> = {
  moving: (_, own) => own?.moving === true,
  still: (_, own) => own?.moving === false,
  dashing: (state, own) => !!own && isDashing(state, own),
  lastHit: (_, own) => own?.hitsLeft === 1,
  rich: (state, own) => !!own && (state.seats[own.seat]?.scrap ?? 0) >= buildOf(state, own).savings,
  nearBase: (state, own) => !!own && isNearBase(state, own),
  otherCold: (_, __, other) => !!other && isCold(other),
  otherStunned: (_, __, other) => !!other && other.stun > 0,
  otherNear: (_, own, other) => !!own && !!other && isInCircle(other, own, NEAR_TANK),
};

export function areMet(state: State, when: readonly Condition[], owner: Owner, other?: Tank): boolean {
  for (const condition of when) if (!CONDITIONS[condition](state, tankById(state, owner.id), other)) return false;
  return true;
}

/** Tells a device of its trigger, which it may count. Returns whether it is to act. */
export function isDue(state: State, owner: Owner, device: Device, other?: Tank): boolean {
  if (!areMet(state, device.when, owner, other)) return false;
  if (device.cost > 0 && (state.seats[owner.seat]?.scrap ?? 0) < device.cost) return false;
  if (device.every > 0) countDown(state, owner, device);
  return waitLeft(state, owner, device) === 0;
}
