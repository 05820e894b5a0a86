import type { Spot } from '../game/geometry.ts';
import type { Level } from '../game/setup.ts';
import { cellsUnder, GROUND, indexOf, isInside, terrainAt, type Grid, type Terrain } from '../game/terrain.ts';
import { markersOf } from '../levels/notation.ts';
import { setMarkers, shownMarkers } from './markers.ts';

export const MIRRORS = ['off', 'across', 'down', 'both'] as const;
export type Mirror = (typeof MIRRORS)[number];

const coveredCells = (level: Level) =>
  new Set(shownMarkers(level).flatMap((spot) => cellsUnder(spot).map((cell) => indexOf(level, cell))));

/** Every cell from one to the other, each sharing a side with the last, so that a wall has no gaps. */
export function lineBetween(from: Spot, to: Spot): Spot[] {
  const [across, down] = [Math.abs(to.column - from.column), Math.abs(to.row - from.row)];
  const line = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    line.push({
      column: from.column + x * Math.sign(to.column - from.column),
      row: from.row + y * Math.sign(to.row - from.row),
    });
  }
  return line;
}

/** Blocks lie on the even grid, as the stages' walls do, so that a thumb finds the lanes. */
export const blockAt = ({ column, row }: Spot): Spot => ({ column: column & ~1, row: row & ~1 });

export function rectangleBetween(a: Spot, b: Spot): Spot[] {
  const cells = [];
  for (let row = Math.min(a.row, b.row); row <= Math.max(a.row, b.row); row++) {
    for (let column = Math.min(a.column, b.column); column <= Math.max(a.column, b.column); column++) {
      cells.push({ column, row });
    }
  }
  return cells;
}

/** The cells of one terrain that join this one. Markers stop the spread. */
export function regionAt(level: Level, start: Spot): Spot[] {
  const terrain = terrainAt(level, start.column, start.row);
  const closed = coveredCells(level);
  const region: Spot[] = [];
  function join(column: number, row: number) {
    const index = indexOf(level, { column, row });
    if (!isInside(level, column, row) || closed.has(index) || level.cells[index] !== terrain) return;
    closed.add(index);
    region.push({ column, row });
  }
  join(start.column, start.row);
  for (const { column, row } of region) {
    for (const step of [-1, 1]) {
      join(column + step, row);
      join(column, row + step);
    }
  }
  return region;
}

export function reflections({ columns, rows }: Grid, cell: Spot, mirror: Mirror): Spot[] {
  const across = mirror === 'across' || mirror === 'both' ? [cell.column, columns - 1 - cell.column] : [cell.column];
  const down = mirror === 'down' || mirror === 'both' ? [cell.row, rows - 1 - cell.row] : [cell.row];
  return across.flatMap((column) => down.map((row) => ({ column, row })));
}

/** Paints around the markers. If that changes nothing, the same level comes back. */
export function paint(level: Level, spots: readonly Spot[], terrain: Terrain, mirror: Mirror): Level {
  const covered = coveredCells(level);
  const changed = spots
    .filter(({ column, row }) => isInside(level, column, row))
    .flatMap((spot) => reflections(level, spot, mirror))
    .map((cell) => indexOf(level, cell))
    .filter((index) => !covered.has(index) && level.cells[index] !== terrain);
  if (changed.length === 0) return level;

  const cells = [...level.cells];
  for (const index of changed) cells[index] = terrain;
  const isClear = (spot: Spot) => cellsUnder(spot).every((cell) => cells[indexOf(level, cell)] === GROUND);
  return setMarkers({ ...level, cells }, markersOf(level).filter(isClear));
}
