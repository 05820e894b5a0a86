import { isBaseOrWall } from '../base.ts';
import { clearCell } from '../combat/hazards.ts';
import type { GameEvent } from '../events.ts';
import { cornerOf, directionTo, distance, isInCircle, moved, type Point, type Spot } from '../geometry.ts';
import { routeTo } from '../movement/routes.ts';
import { hasRoom } from '../movement/space.ts';
import { lorryOf, specOf } from '../queries.ts';
import type { Level } from '../setup.ts';
import { unmanned, type State, type Tank } from '../state.ts';
import { addTank, peopleOf } from '../tanks.ts';
import { cellAt, cellsTouched, GROUND, indexOf, setTerrain, STEEL } from '../terrain.ts';
import { CELL, TANK } from '../units.ts';
import { decideDefence, defeat, type Goal } from './goal.ts';

/** The lorry drives only with a person this near, which is what draws them away from the base. */
export const ESCORT_RANGE = 7 * CELL;
/** It moves on one tick in this many. */
const LORRY_PERIOD = 2;

/** Unless the level says otherwise, it crosses the middle of the field from left to right. */
export function lorryEnds({ lorry, depot, columns, rows }: Level): { start: Spot; end: Spot } {
  const row = (rows >> 1) - 1;
  return { start: lorry ?? { column: 0, row }, end: depot ?? { column: columns - 2, row } };
}

const roads = new WeakMap<Level, Point[]>();

/** Every corner that the lorry passes, a cell apart. It follows from the level alone, so it never changes. */
export function roadOf(level: Level): readonly Point[] {
  let road = roads.get(level);
  if (road) return road;
  const { start, end } = lorryEnds(level);
  const from = cornerOf(start);
  const cells = level.cells.map((terrain, index) => (isBaseOrWall(level, cellAt(level, index)) ? STEEL : terrain));
  const route = routeTo({ ...level, cells }, { ...from, facing: directionTo(from, cornerOf(end)) }, end) ?? [];
  road = [from];
  for (const direction of route) road.push(moved(road.at(-1)!, direction, CELL));
  roads.set(level, road);
  return road;
}

export const isEscorted = (state: State, lorry: Tank) =>
  peopleOf(state).some((person) => isInCircle(person, lorry, ESCORT_RANGE));

/** It ploughs through brick, and waits for tanks. */
function driveLorry(state: State, events: GameEvent[]): void {
  const lorry = lorryOf(state);
  const next = lorry && roadOf(state.setup.level)[state.roadDriven + 1];
  if (!next || state.outcome || !isEscorted(state, lorry)) return;
  lorry.facing = directionTo(lorry, next);
  const place = moved(lorry, lorry.facing, Math.min(specOf(state, lorry).speed, distance(lorry, next)));
  for (const cell of cellsTouched(place, TANK)) clearCell(state, cell, lorry.seat, events);
  lorry.moving = hasRoom(state, place.x, place.y, lorry);
  if (!lorry.moving || state.tick % LORRY_PERIOD !== 0) return;
  Object.assign(lorry, place);
  if (distance(lorry, next) === 0) state.roadDriven += 1;
}

export const ESCORT: Goal = {
  endless: true,
  begin(state, events) {
    const [start, next = start] = roadOf(state.setup.level);
    for (const cell of cellsTouched(start!, TANK)) setTerrain(state.field, indexOf(state.field, cell), GROUND);
    addTank(state, 'lorry', unmanned(0), start!, directionTo(start!, next!), events);
  },
  update: driveLorry,
  progress(state) {
    const total = roadOf(state.setup.level).length - 1;
    return { left: total - state.roadDriven, total };
  },
  decide(state, events) {
    if (!lorryOf(state)) return defeat(state, 'lorry');
    const { left, total } = ESCORT.progress(state);
    return decideDefence(state, total > 0 && left === 0, 'escorted', events);
  },
};
