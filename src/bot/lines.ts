import { flightRange } from '../game/combat/line-of-fire.ts';
import { ahead, DX, DY, isVertical, signOf, type Direction, type Point } from '../game/geometry.ts';
import type { Tank } from '../game/state.ts';
import { fitsTank, type Field } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';

// Measuring along straight lines, for driving and for shooting.

/** The lane nearest to a coordinate. A tie goes the way the tank faces, as it does in a turn. */
export const laneOf = (coordinate: number, facing: Direction) =>
  Math.floor((coordinate + CELL / 2 - (signOf(facing) > 0 ? 0 : 1)) / CELL);

/** Where a tank will stand once it has turned this way. */
export const xAfterTurn = ({ x, facing }: Tank, direction: Direction) =>
  isVertical(direction) && !isVertical(facing) ? laneOf(x, facing) * CELL : x;
export const yAfterTurn = ({ y, facing }: Tank, direction: Direction) =>
  !isVertical(direction) && isVertical(facing) ? laneOf(y, facing) * CELL : y;

/** How far a tank could drive before terrain stops it, up to `limit`. */
export function roomAhead(field: Field, x: number, y: number, direction: Direction, limit: number): number {
  let room = (CELL - (ahead(direction, x, y) % CELL)) % CELL;
  while (room < limit && fitsTank(field, x + DX[direction] * (room + 1), y + DY[direction] * (room + 1))) room += CELL;
  return Math.min(room, limit);
}

/** How far a shot from a tank with this corner flies before terrain stops it, up to `limit`. */
export const shotRange = (field: Field, x: number, y: number, direction: Direction, limit: number) =>
  flightRange(field, x + (TANK / 2) * (1 + DX[direction]), y + (TANK / 2) * (1 + DY[direction]), direction, limit);

export const spotOf = (field: Field, at: Point & { facing: Direction }) =>
  laneOf(at.y, at.facing) * field.columns + laneOf(at.x, at.facing);

/** What a step in this direction adds to a spot's number. */
export const strideOf = (field: Field, direction: Direction) => DX[direction] + DY[direction] * field.columns;
