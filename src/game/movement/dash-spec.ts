import type { GameEvent } from '../events.ts';
import { centreOf } from '../geometry.ts';
import { tankOf } from '../queries.ts';
import type { Dash, State } from '../state.ts';
import { CELL, PIXEL } from '../units.ts';

const LENGTH = 3 * CELL;
/** From centre to centre: it just reaches a tank that touches at a corner. */
const RADIUS = 23 * PIXEL;
/** Twice as long as a dash is safe, so that no build is safe for ever. */
const LEAST_RECHARGE = 30;

export const READY_DASH: Readonly<Dash> = { left: 0, safe: 0, wait: 0, held: false, keptTap: 0, hasKilled: false };

export const hasDash = ({ rules }: State) => rules.dashRecharge > 0;

/** A seat's dash, with its build worked in. */
export function dashSpecOf(state: State, seat: number) {
  const { dashLength, dashRecharge, dashCharges, dashHits, dashRadius } = state.rules.seats[seat]!.build;
  return {
    length: Math.max(LENGTH + dashLength, CELL),
    recharge: Math.max(state.rules.dashRecharge + dashRecharge, LEAST_RECHARGE),
    charges: hasDash(state) ? 1 + dashCharges : 0,
    hits: 1 + dashHits,
    radius: RADIUS + dashRadius,
  };
}

export function chargesReady(state: State, seat: number): number {
  const { charges, recharge } = dashSpecOf(state, seat);
  return charges - Math.ceil(state.seats[seat]!.dash.wait / recharge);
}

/** Takes ticks off a seat's wait: unless told how many, a whole charge's. */
export function rechargeDash(state: State, seat: number, events: GameEvent[], ticks?: number): void {
  const { dash } = state.seats[seat]!;
  if (dash.wait === 0) return;
  const before = chargesReady(state, seat);
  dash.wait = Math.max(dash.wait - (ticks ?? dashSpecOf(state, seat).recharge), 0);
  const tank = tankOf(state, seat);
  if (tank && chargesReady(state, seat) > before) events.push({ type: 'dashReady', seat, ...centreOf(tank) });
}

/** How far the next charge has come, from 0 to 1. With all of them ready, 1. */
export function rechargeOf(state: State, seat: number): number {
  const { wait } = state.seats[seat]!.dash;
  const { recharge } = dashSpecOf(state, seat);
  return wait === 0 ? 1 : 1 - (wait % recharge || recharge) / recharge;
}

/** Whether a dash is moving the tank, in place of its driving. */
export const isMovedByDash = ({ seats }: State, { seat }: { seat: number }) => seat >= 0 && seats[seat]!.dash.left > 0;

/** Whether the tank is in a dash or the moment after it, when nothing can harm it. */
export const isDashing = ({ seats }: State, { seat }: { seat: number }) => seat >= 0 && seats[seat]!.dash.safe > 0;
