import { DX, DY, isVertical, signOf, type Direction, type Point } from '../game/geometry.ts';
import type { Tank } from '../game/state.ts';
import { BRICK, fitsTank, pieceBit, terrainAt, TERRAINS, type Field } from '../game/terrain.ts';
import { CELL, PIECE, PIXEL, TANK } from '../game/units.ts';

// Measuring along straight lines, for driving and for shooting.

/** A bullet hits a tank, or cancels another, when their centres are closer than this. */
export const BULLET_HALF_WIDTH = 5 * PIXEL;

/** How far an offset lies ahead, and how far to one side, for something heading in `direction`. */
export const ahead = (direction: Direction, dx: number, dy: number) => DX[direction] * dx + DY[direction] * dy;
export const aside = (direction: Direction, dx: number, dy: number) => (isVertical(direction) ? dx : dy);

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

export function stopsBullets(field: Field, pieceColumn: number, pieceRow: number): boolean {
  const column = pieceColumn >> 1;
  const row = pieceRow >> 1;
  const terrain = terrainAt(field, column, row);
  if (terrain !== BRICK) return TERRAINS[terrain].stopsBullets;
  return (field.pieces[row * field.columns + column]! & pieceBit(pieceColumn, pieceRow)) !== 0;
}

/** How far a bullet with this centre flies before terrain stops it, up to `limit`. */
export function flightRange(field: Field, x: number, y: number, direction: Direction, limit: number): number {
  const vertical = isVertical(direction);
  const forward = signOf(direction);
  const line = vertical ? x : y;
  const tip = vertical ? y : x;
  const firstFile = Math.floor((line - BULLET_HALF_WIDTH) / PIECE);
  for (let rank = Math.floor((forward > 0 ? tip : tip - 1) / PIECE); ; rank += forward) {
    const flown = Math.max(0, forward > 0 ? rank * PIECE - tip : tip - (rank + 1) * PIECE);
    if (flown >= limit) return limit;
    for (let file = firstFile; file * PIECE < line + BULLET_HALF_WIDTH; file++) {
      if (vertical ? stopsBullets(field, file, rank) : stopsBullets(field, rank, file)) return flown;
    }
  }
}

/** The same for a shot from a tank with this corner. */
export const shotRange = (field: Field, x: number, y: number, direction: Direction, limit: number) =>
  flightRange(field, x + (TANK / 2) * (1 + DX[direction]), y + (TANK / 2) * (1 + DY[direction]), direction, limit);

export const spotOf = (field: Field, at: Point & { facing: Direction }) =>
  laneOf(at.y, at.facing) * field.columns + laneOf(at.x, at.facing);

/** What a step in this direction adds to a spot's number. */
export const strideOf = (field: Field, direction: Direction) => DX[direction] + DY[direction] * field.columns;
