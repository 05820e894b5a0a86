import { fortifyWall, isBaseOrWall } from './base.ts';
import { destroyTank } from './combat/destruction.ts';
import type { GameEvent } from './events.ts';
import { centreOf, cornerOf, nearestSpot, overlaps, type Point, type Spot } from './geometry.ts';
import { MAX_STARS, type PickUpKind } from './kinds.ts';
import { pickOne } from './random.ts';
import { addLife, addPoints } from './scoring.ts';
import { hasRoom } from './movement/space.ts';
import { isActive, isEnemy, tankOf, type State, type Tank } from './state.ts';
import { BRICK, isDiggable, reachableSpots, type Terrain } from './terrain.ts';

const PICK_UP_POINTS = 500;
const HELMET_TICKS = 600;
const CLOCK_TICKS = 600;

interface PickUpSpec {
  /** Its share of all drops. */
  weight: number;
  /** Whether a wingman leaves it lying. */
  forPeople: boolean;
  apply(state: State, taker: Tank, events: GameEvent[]): void;
}

export const PICK_UPS: Record<PickUpKind, PickUpSpec> = {
  star: {
    weight: 2,
    forPeople: true,
    apply(state, taker) {
      const seat = state.seats[taker.seat]!;
      seat.stars = Math.min(seat.stars + 1, MAX_STARS);
    },
  },
  grenade: {
    weight: 2,
    forPeople: false,
    apply(state, taker, events) {
      const victims = state.tanks.filter((tank) => isEnemy(tank) && tank.appearing === 0);
      for (const victim of victims) destroyTank(state, victim, taker.seat, 0, events);
    },
  },
  helmet: { weight: 1, forPeople: false, apply: (_, taker) => (taker.shield = HELMET_TICKS) },
  clock: { weight: 1, forPeople: false, apply: (state) => (state.frozen = CLOCK_TICKS) },
  shovel: { weight: 1, forPeople: false, apply: fortifyWall },
  tank: { weight: 1, forPeople: true, apply: (state, taker, events) => addLife(state, taker.seat, events) },
};

export const PICK_UP_KINDS = Object.keys(PICK_UPS) as PickUpKind[];

const DROP_TABLE = PICK_UP_KINDS.flatMap((kind) => Array<PickUpKind>(PICK_UPS[kind].weight).fill(kind));

/** Drops a pick-up, in place of any earlier one, where this seat can get to it. */
export function dropPickUp(state: State, seat: number, events: GameEvent[]): void {
  const { rules, field } = state;
  const from: Point = tankOf(state, seat) ?? rules.starts[seat]!;
  const canPass = (terrain: Terrain, cell: Spot) =>
    isDiggable(terrain) && !(terrain === BRICK && isBaseOrWall(rules, cell));
  const places = reachableSpots(field, nearestSpot(from), canPass).map(cornerOf);
  const { x, y } =
    pickOne(
      state,
      places.filter((place) => hasRoom(state, place.x, place.y)),
    ) ?? from;
  const kind = pickOne(state, DROP_TABLE)!;
  state.pickUp = { kind, x, y };
  events.push({ type: 'pickUpDropped', kind, ...centreOf(state.pickUp) });
}

export function collectPickUp(state: State, events: GameEvent[]): void {
  const { pickUp } = state;
  if (!pickUp) return;
  const { kind } = pickUp;
  const mayTake = (tank: Tank) =>
    !isEnemy(tank) && isActive(state, tank) && !(PICK_UPS[kind].forPeople && state.setup.seats[tank.seat]!.wingman);
  const taker = state.tanks.find((tank) => overlaps(tank, pickUp) && mayTake(tank));
  if (!taker) return;

  state.pickUp = null;
  events.push({ type: 'pickUpTaken', kind, seat: taker.seat, points: PICK_UP_POINTS, ...centreOf(pickUp) });
  addPoints(state, taker.seat, PICK_UP_POINTS, events);
  PICK_UPS[kind].apply(state, taker, events);
}
