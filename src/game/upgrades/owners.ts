import { buildOf, tankById, tankOf } from '../queries.ts';
import type { Origin, Owner, State } from '../state.ts';
import { NO_BUILD, type Build, type Device } from './builds.ts';

// A seat keeps its build and cooldowns from one tank to the next. An elite's go with it.

/** Who is behind a shot, a blast or an event, unless that is an ordinary enemy or an elite that is gone. */
export function ownerOf(state: State, { seat, eliteId }: Origin): Owner | undefined {
  if (seat < 0) return eliteId ? tankById(state, eliteId) : undefined;
  return tankOf(state, seat) ?? { id: 0, seat, kind: state.setup.seats[seat]!.hull, elite: null };
}

export function buildBehind(state: State, seat: number, eliteId = 0): Build {
  if (seat >= 0) return state.rules.seats[seat]!.build;
  const elite = eliteId > 0 && tankById(state, eliteId);
  return elite ? buildOf(state, elite) : NO_BUILD;
}

const cooldownsOf = (state: State, { seat, elite }: Owner) => elite?.cooldowns ?? state.seats[seat]!.cooldowns;

/** The ticks or triggers for which a device still waits. */
export const waitLeft = (state: State, owner: Owner, { key, delay }: Device) => cooldownsOf(state, owner)[key] ?? delay;

export function countDown(state: State, owner: Owner, device: Device): void {
  const left = waitLeft(state, owner, device);
  if (left > 0) cooldownsOf(state, owner)[device.key] = left - 1;
}

/** Also pays what the device costs. */
export function startWait(state: State, owner: Owner, { key, cooldown, every, cost }: Device): void {
  if (cost > 0) state.seats[owner.seat]!.scrap -= cost;
  cooldownsOf(state, owner)[key] = cooldown || every;
}
