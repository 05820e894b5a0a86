import { isBaseOrWall } from '../base.ts';
import { centreOf, isVertical, moved, signOf, type Direction, type Point } from '../geometry.ts';
import type { State } from '../state.ts';
import { BRICK, GROUND, pieceBit, terrainAt, TERRAINS, type Field } from '../terrain.ts';
import { CELL, PIECE, pieceOf, PIXEL, TANK } from '../units.ts';

/** Terrain this near a bullet's line stops it. */
export const BULLET_HALF_WIDTH = 5 * PIXEL;

export function stopsBullets(field: Field, pieceColumn: number, pieceRow: number): boolean {
  const column = pieceColumn >> 1;
  const row = pieceRow >> 1;
  const terrain = terrainAt(field, column, row);
  if (terrain !== BRICK) return TERRAINS[terrain].stopsBullets;
  return (field.pieces[row * field.columns + column]! & pieceBit(pieceColumn, pieceRow)) !== 0;
}

/** Whether a bullet that flies along this line is stopped by the pieces of this rank across its way. */
export function isRankBlocked(
  field: Field,
  vertical: boolean,
  line: number,
  rank: number,
  stops = stopsBullets,
): boolean {
  for (let file = pieceOf(line - BULLET_HALF_WIDTH); file * PIECE < line + BULLET_HALF_WIDTH; file++) {
    const pieceColumn = vertical ? file : rank;
    const pieceRow = vertical ? rank : file;
    // Bare ground is by far the commonest, so the rest of its cell is skipped.
    if (terrainAt(field, pieceColumn >> 1, pieceRow >> 1) === GROUND) file |= 1;
    else if (stops(field, pieceColumn, pieceRow)) return true;
  }
  return false;
}

/** Where a shot leaves a tank with this corner. */
export const muzzleOf = (corner: Point, direction: Direction) => moved(centreOf(corner), direction, TANK / 2);

/** How far a bullet with this centre flies before terrain stops it, up to `limit`. */
export function flightRange(
  field: Field,
  x: number,
  y: number,
  direction: Direction,
  limit: number,
  stops = stopsBullets,
): number {
  const vertical = isVertical(direction);
  const forward = signOf(direction);
  const line = vertical ? x : y;
  const tip = vertical ? y : x;
  for (let rank = pieceOf(forward > 0 ? tip : tip - 1); ; rank += forward) {
    const flown = Math.max(0, forward > 0 ? rank * PIECE - tip : tip - (rank + 1) * PIECE);
    if (flown >= limit) return limit;
    if (isRankBlocked(field, vertical, line, rank, stops)) return flown;
  }
}

/** Where terrain would stop a shot from a tank with this corner. One that `drills` passes all brick but the base's. */
export function endOfShot({ field, rules }: State, corner: Point, direction: Direction, drills = false): Point {
  const stopsDrill = (_: Field, pieceColumn: number, pieceRow: number) => {
    const cell = { column: pieceColumn >> 1, row: pieceRow >> 1 };
    const isDrilled = terrainAt(field, cell.column, cell.row) === BRICK && !isBaseOrWall(rules, cell);
    return !isDrilled && stopsBullets(field, pieceColumn, pieceRow);
  };
  const muzzle = muzzleOf(corner, direction);
  const range = flightRange(field, muzzle.x, muzzle.y, direction, Infinity, drills ? stopsDrill : stopsBullets);
  return moved(muzzle, direction, range);
}

/** Whether a shot from a tank with this corner would strike the base or its wall. */
export function isAimedAtBase(state: State, corner: Point, direction: Direction): boolean {
  const tip = moved(endOfShot(state, corner, direction), direction, 1);
  const across = isVertical(direction) ? { x: BULLET_HALF_WIDTH - 1, y: 0 } : { x: 0, y: BULLET_HALF_WIDTH - 1 };
  return [-1, 1].some((side) =>
    isBaseOrWall(state.rules, {
      column: Math.floor((tip.x + side * across.x) / CELL),
      row: Math.floor((tip.y + side * across.y) / CELL),
    }),
  );
}
