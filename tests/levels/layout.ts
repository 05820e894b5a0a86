import { DIRECTIONS, DX, DY, type Spot } from '../../src/game/geometry.ts';
import type { Level } from '../../src/game/setup.ts';
import { cellsUnder, fitsTank, reachableSpots, terrainAt, TERRAINS } from '../../src/game/terrain.ts';
import { CELL } from '../../src/game/units.ts';

export const keyOf = ({ column, row }: Spot) => `${column},${row}`;

/** The cells that a tank can drive over from `start`, shooting brick away if need be. */
export const cellsReachedFrom = (level: Level, start: Spot) =>
  new Set(reachableSpots(level, start).flatMap(cellsUnder).map(keyOf));

export function openCells(level: Level): Spot[] {
  return level.cells
    .map((_, index) => ({ column: index % level.columns, row: Math.floor(index / level.columns) }))
    .filter(({ column, row }) => !TERRAINS[terrainAt(level, column, row)].stopsTanks);
}

/** Open cells that no tank fits into: they look like a way through and are none. */
export function narrowGaps(level: Level): Spot[] {
  const fits = ({ column, row }: Spot) => fitsTank(level, (column - 1) * CELL, (row - 1) * CELL);
  return openCells(level).filter((cell) => !cellsUnder(cell).some(fits));
}

/** The length in cells of the longest corridor that has one way out, even to a tank that digs. */
export function longestDeadEnd(level: Level, start: Spot): number {
  let spots = reachableSpots(level, start);
  for (let length = 0; ; length++) {
    const keys = new Set(spots.map(keyOf));
    const waysOut = ({ column, row }: Spot) =>
      DIRECTIONS.filter((way) => keys.has(keyOf({ column: column + DX[way], row: row + DY[way] }))).length;
    const rest = spots.filter((spot) => waysOut(spot) > 1);
    if (rest.length === spots.length) return length;
    spots = rest;
  }
}

/** The terrain between two spots in one lane, or null if they share none. */
export function terrainBetween(level: Level, from: Spot, to: Spot): number[] | null {
  if (from.column !== to.column && from.row !== to.row) return null;
  const length = Math.abs(to.column - from.column) + Math.abs(to.row - from.row);
  return Array.from({ length }, (_, steps) => ({
    column: from.column + steps * Math.sign(to.column - from.column),
    row: from.row + steps * Math.sign(to.row - from.row),
  }))
    .flatMap(cellsUnder)
    .map(({ column, row }) => terrainAt(level, column, row));
}
