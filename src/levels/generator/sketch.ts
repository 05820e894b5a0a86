import type { RandomStream } from '../../game/random.ts';

export const SIDE = 26;
export const LAST = SIDE - 1;
/** A theme draws between these rows. The gates are above them, and the base's yard is below. */
export const TOP = 2;
export const BOTTOM = 19;

type Symmetry = 'mirror' | 'halfTurn' | 'none';

/**
 * A map being drawn, one character a cell. Terrain is written as in level text, with three additions:
 * `+` is the scenery's solid block, `,` is forest that ice may replace, and `:` is a road, which nothing is built on.
 */
export interface Sketch extends RandomStream {
  cells: string[];
  symmetry: Symmetry;
}

/** Rows of cells, in which `.` leaves the map as it is. */
export type Stencil = readonly string[];

export function range(first: number, last: number, step = 1): number[] {
  const numbers = [];
  for (let number = first; number <= last; number += step) numbers.push(number);
  return numbers;
}

const isOnMap = (x: number, y: number) => x >= 0 && y >= 0 && x < SIDE && y < SIDE;

/** Empty beyond the edge. */
export const cellAt = ({ cells }: Sketch, x: number, y: number) => (isOnMap(x, y) ? cells[y * SIDE + x]! : '');

export const isAnyOf = (kinds: string, cell: string) => cell !== '' && kinds.includes(cell);

/** Whether every cell of a rectangle, as far as it is on the map, is one of `kinds`. */
export function holdsOnly(sketch: Sketch, kinds: string, x: number, y: number, width: number, height: number): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (!kinds.includes(cellAt(sketch, column, row))) return false;
  }
  return true;
}

/** Sets a cell and its twin. The rows above and below the theme's are always mirrored. */
export function put(sketch: Sketch, cell: string, x: number, y: number): void {
  if (!isOnMap(x, y)) return;
  const symmetry = y >= TOP && y <= BOTTOM ? sketch.symmetry : 'mirror';
  sketch.cells[y * SIDE + x] = cell;
  if (symmetry !== 'none') sketch.cells[(symmetry === 'mirror' ? y : TOP + BOTTOM - y) * SIDE + LAST - x] = cell;
}

export function fill(sketch: Sketch, cell: string, x: number, y: number, width: number, height: number): void {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) put(sketch, cell, column, row);
  }
}

export function stamp(sketch: Sketch, stencil: Stencil, x: number, y: number): void {
  stencil.forEach((line, row) => {
    [...line].forEach((cell, column) => cell !== '.' && put(sketch, cell, x + column, y + row));
  });
}

export const widthOf = (stencil: Stencil) => stencil[0]!.length;

/** Stamps in the middle of the theme's rows. */
export const stampCentre = (sketch: Sketch, stencil: Stencil) =>
  stamp(sketch, stencil, (SIDE - widthOf(stencil)) >> 1, (TOP + BOTTOM + 1 - stencil.length) >> 1);

/** Draws a figure alike in all four quarters, from each cell's distance to the middle: 0 to 12 across, 0 to 8 down. */
export function drawAroundCentre(sketch: Sketch, cellFor: (across: number, down: number) => string | undefined): void {
  for (let down = 0; down <= 8; down++) {
    for (let across = 0; across <= 12; across++) {
      const cell = cellFor(across, down);
      if (cell) for (const y of [10 - down, 11 + down]) put(sketch, cell, 12 - across, y);
    }
  }
}

/** Reads stencils that are drawn side by side, with an empty line between one row of them and the next. */
export function readStencils(sheet: string): Stencil[] {
  return sheet.split('\n\n').flatMap((band) => {
    const lines = band.match(/\S.*/g)!.map((line) => line.split(/ +/));
    return lines[0]!.map((_, index) => lines.map((line) => line[index]!));
  });
}
