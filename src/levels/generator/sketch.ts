import type { Spot } from '../../game/geometry.ts';
import type { RandomStream } from '../../game/random.ts';

/** A map's size in cells. A theme draws from row `top` to `bottom`: the gates are above, and the base's yard is below. */
export interface Shape {
  columns: number;
  rows: number;
  top: number;
  bottom: number;
}

export const SHAPES = {
  square: { columns: 26, rows: 26, top: 2, bottom: 19 },
  tall: { columns: 20, rows: 32, top: 2, bottom: 25 },
} satisfies Record<string, Shape>;

/** The square map's, for the themes that are drawn on it. */
export const { columns: SIDE, top: TOP, bottom: BOTTOM } = SHAPES.square;

/** The base is in the middle of the bottom edge, with a start on either side. */
export const baseOf = ({ columns, rows }: Shape): Spot => ({ column: columns / 2 - 1, row: rows - 2 });

export function startsOf(shape: Shape): [Spot, Spot] {
  const { column, row } = baseOf(shape);
  return [
    { column: column - 4, row },
    { column: column + 4, row },
  ];
}

type Symmetry = 'mirror' | 'halfTurn' | 'none';

/**
 * A map being drawn, one character a cell. Terrain is written as in level text, with three additions:
 * `+` is the scenery's solid block, `,` is forest that ice may replace, and `:` is a road, which nothing is built on.
 */
export interface Sketch extends RandomStream {
  shape: Shape;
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

const isOnMap = ({ columns, rows }: Shape, x: number, y: number) => x >= 0 && y >= 0 && x < columns && y < rows;

/** Empty beyond the edge. */
export const cellAt = ({ shape, cells }: Sketch, x: number, y: number) =>
  isOnMap(shape, x, y) ? cells[y * shape.columns + x]! : '';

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
  const { shape, cells } = sketch;
  if (!isOnMap(shape, x, y)) return;
  const { columns, top, bottom } = shape;
  const symmetry = y >= top && y <= bottom ? sketch.symmetry : 'mirror';
  cells[y * columns + x] = cell;
  if (symmetry !== 'none') cells[(symmetry === 'mirror' ? y : top + bottom - y) * columns + columns - 1 - x] = cell;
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

/** Stamps in the middle of a square map's theme. */
export const stampCentre = (sketch: Sketch, stencil: Stencil) =>
  stamp(sketch, stencil, (SIDE - widthOf(stencil)) >> 1, (TOP + BOTTOM + 1 - stencil.length) >> 1);

/** Draws a pattern alike in all four quarters of the theme's rows, from each cell's distance to their middle. */
export function drawAroundCentre(sketch: Sketch, cellFor: (across: number, down: number) => string | undefined): void {
  const { columns, top, bottom } = sketch.shape;
  const [left, above] = [columns / 2 - 1, (top + bottom) >> 1];
  for (let down = 0; down <= above - top; down++) {
    for (let across = 0; across <= left; across++) {
      const cell = cellFor(across, down);
      if (cell) for (const y of [above - down, above + 1 + down]) put(sketch, cell, left - across, y);
    }
  }
}

/** Reads stencils that are drawn side by side, with an empty line between one band of them and the next. */
export function readBands(sheet: string): Stencil[][] {
  return sheet.split('\n\n').map((band) => {
    const lines = band.match(/\S.*/g)!.map((line) => line.split(/ +/));
    return lines[0]!.map((_, index) => lines.map((line) => line[index]!));
  });
}

export const readStencils = (sheet: string) => readBands(sheet).flat();
