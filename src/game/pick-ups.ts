import { fortifyWall } from './base.ts';
import { destroyTank } from './combat/damage.ts';
import type { GameEvent } from './events.ts';
import { centreOf, overlaps } from './geometry.ts';
import { MAX_STARS, type PickUpKind } from './kinds.ts';
import { isActive, isEnemy, isInPlay, isPlayer, isWingman, specOf } from './queries.ts';
import { addLife, addPoints } from './scoring.ts';
import type { State, Tank } from './state.ts';

export const PICK_UP_POINTS = 500;
const HELMET_TICKS = 600;
const CLOCK_TICKS = 600;

interface PickUpSpec {
  /** Whether a wingman leaves it lying: always, never, or under rules that let it destroy nothing. */
  forPeople: boolean | 'if it cannot kill';
  apply(state: State, taker: Tank, events: GameEvent[]): void;
}

const PICK_UPS: Record<PickUpKind, PickUpSpec> = {
  star: {
    forPeople: true,
    apply(state, taker) {
      const seat = state.seats[taker.seat]!;
      seat.stars = Math.min(seat.stars + 1, MAX_STARS);
    },
  },
  grenade: {
    forPeople: 'if it cannot kill',
    apply(state, taker, events) {
      const victims = state.tanks.filter((tank) => isEnemy(tank) && isInPlay(tank) && !specOf(state, tank).sturdy);
      const source = { by: taker.seat, attacker: taker.kind, sourceId: taker.id };
      for (const victim of victims) destroyTank(state, victim, source, 0, events);
      state.seats[taker.seat]!.grenadeKills += victims.length;
    },
  },
  helmet: { forPeople: false, apply: (_, taker) => (taker.shield = HELMET_TICKS) },
  clock: { forPeople: false, apply: (state) => (state.frozen = CLOCK_TICKS) },
  shovel: { forPeople: false, apply: fortifyWall },
  tank: { forPeople: true, apply: (state, taker, events) => addLife(state, taker.seat, events) },
};

export const PICK_UP_KINDS = Object.keys(PICK_UPS) as PickUpKind[];

export function mayTake(state: State, seat: number, kind: PickUpKind): boolean {
  const { forPeople } = PICK_UPS[kind];
  return !isWingman(state, seat) || (forPeople === 'if it cannot kill' ? state.rules.wingmanStun === 0 : !forPeople);
}

export function collectPickUp(state: State, events: GameEvent[]): void {
  const { pickUp } = state;
  if (!pickUp || state.rules.provisional) return;
  const { kind } = pickUp;
  const taker = state.tanks.find(
    (tank) => isPlayer(tank) && overlaps(tank, pickUp) && isActive(state, tank) && mayTake(state, tank.seat, kind),
  );
  if (!taker) return;

  state.pickUp = null;
  state.seats[taker.seat]!.pickUpsTaken += 1;
  events.push({ type: 'pickUpTaken', kind, seat: taker.seat, points: PICK_UP_POINTS, ...centreOf(pickUp) });
  addPoints(state, taker.seat, PICK_UP_POINTS, events);
  PICK_UPS[kind].apply(state, taker, events);
}
