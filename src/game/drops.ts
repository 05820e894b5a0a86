import { isBaseOrWall } from './base.ts';
import type { GameEvent } from './events.ts';
import { centreOf, cornerOf, nearestSpot, type Point, type Spot } from './geometry.ts';
import { hasRoom } from './movement/space.ts';
import { tankOf } from './queries.ts';
import { pickOne } from './random.ts';
import type { State } from './state.ts';
import { BRICK, isDiggable, reachableSpots, type Terrain } from './terrain.ts';

/** Drops a pick-up, in place of any earlier one, where this seat can get to it. */
export function dropPickUp(state: State, seat: number, events: GameEvent[]): void {
  const { rules, field } = state;
  const from: Point = tankOf(state, seat) ?? rules.starts[seat]!;
  const canPass = (terrain: Terrain, cell: Spot) =>
    isDiggable(terrain) && !(terrain === BRICK && isBaseOrWall(rules, cell));
  const places = reachableSpots(field, nearestSpot(from), canPass).map(cornerOf);
  const free = places.filter((place) => hasRoom(state, place.x, place.y));
  const { x, y } = pickOne(state, free) ?? from;
  const kind = pickOne(state, rules.drops)!;
  state.pickUp = { kind, x, y };
  events.push({ type: 'pickUpDropped', kind, ...centreOf(state.pickUp) });
}
