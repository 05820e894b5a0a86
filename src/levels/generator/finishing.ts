// What every theme is given once it is drawn.
import type { Spot } from '../../game/geometry.ts';
import { oneIn, pick, shuffled } from '../../game/random.ts';
import { LARGE, MEDIUM, SMALL } from './motifs.ts';
import { isBaseCovered, OPEN } from './playability.ts';
import {
  baseOf,
  BOTTOM,
  drawAroundCentre,
  fill,
  holdsOnly,
  isAnyOf,
  range,
  SIDE,
  stamp,
  TOP,
  widthOf,
  type Sketch,
  type Stencil,
} from './sketch.ts';

export function drawYard(sketch: Sketch, yards: readonly Stencil[], hasThickWall: boolean): void {
  const { column, row } = baseOf(sketch.shape);
  stamp(sketch, pick(sketch, yards), 0, sketch.shape.bottom + 1);
  const thickness = hasThickWall ? 2 : 1;
  fill(sketch, '#', column - thickness, row - thickness, 1 + thickness, 2 + thickness);
  fill(sketch, ':', column, row, 1, 2);
}

const gateAt = (column: number, row: number): Spot => ({ column, row });

export function flankGates(sketch: Sketch, row: number): Spot[] {
  const gates = [gateAt(0, row), gateAt(sketch.shape.columns - 2, row)];
  for (const { column } of gates) fill(sketch, ':', column, row, 2, 2);
  return gates;
}

export function placeGates(sketch: Sketch, mayFlank: boolean): Spot[] {
  const { columns } = sketch.shape;
  const middle = gateAt(baseOf(sketch.shape).column, 0);
  const rows = range(5, 10).filter((y) => [0, columns - 4].every((x) => holdsOnly(sketch, OPEN, x, y, 4, 2)));
  return mayFlank && rows.length > 0 && !oneIn(sketch, 3)
    ? [middle, ...flankGates(sketch, pick(sketch, rows))]
    : [gateAt(0, 0), middle, gateAt(columns - 2, 0)];
}

/** Puts a solid block in a square map's middle lane: within a wall or water if it can, and otherwise in the open. */
export function coverBase(sketch: Sketch): void {
  if (isBaseCovered(sketch)) return;
  const rows = shuffled(sketch, range(4, 16, 2));
  const row =
    rows.find((y) => holdsOnly(sketch, '#~', 12, y, 2, 2)) ??
    rows.find((y) => holdsOnly(sketch, OPEN, 10, y - 2, 6, 6));
  if (row) fill(sketch, '+', 12, row, 2, 2);
}

/** Fills the room that a theme has left with one large, one medium and one small motif, each repeated. */
export function addMotifs(sketch: Sketch, isSparse: boolean): void {
  for (const motifs of isSparse ? [SMALL] : [LARGE, MEDIUM, SMALL]) {
    const motif = shuffled(sketch, motifs).find((candidate) => placesFor(sketch, candidate).length > 0);
    for (let copies = 0; motif && copies < (isSparse ? 2 : 3); copies++) {
      const places = placesFor(sketch, motif);
      if (places.length === 0) break;
      const { column, row } = pick(sketch, places);
      stamp(sketch, motif, column, row);
    }
  }
}

/** Where a motif and its twin have a lane all round. */
function placesFor(sketch: Sketch, motif: Stencil): Spot[] {
  const [width, height] = [widthOf(motif), motif.length];
  const columns = [0, ...range(2, 12 - width), ...(sketch.symmetry === 'mirror' ? [(SIDE - width) >> 1] : [])];
  if (sketch.symmetry === 'none') columns.push(...range(13 - width, 24 - width), SIDE - width);
  return columns.flatMap((column) =>
    range(TOP + 1, BOTTOM + 1 - height)
      .filter((row) => holdsOnly(sketch, '.', column, row, width, height))
      .filter((row) => holdsOnly(sketch, '.:,', column - 2, row - 2, width + 4, height + 4))
      .map((row) => ({ column, row })),
  );
}

/** By distance from the middle: an oval, a diamond, a band, a whole rink. */
const ICE_SHEETS: ((across: number, down: number) => boolean)[] = [
  (across, down) => 2 * across * across + 3 * down * down < 220,
  (across, down) => across + down < 11,
  (_, down) => down < 7,
  (across, down) => across < 11 && across + down < 17,
];

/** Ice comes in one plain shape under everything else, as scattered patches would look like noise. */
export function addIce(sketch: Sketch): void {
  const isFrozen = pick(sketch, ICE_SHEETS);
  const sheet: Sketch = { ...sketch, cells: sketch.cells.map(() => '.'), symmetry: 'mirror' };
  drawAroundCentre(sheet, (across, down) => (isFrozen(across, down) ? '-' : undefined));
  sketch.cells = sketch.cells.map((cell, index) => {
    if (cell === ',') return sheet.cells[index] === '-' ? '-' : '%';
    return isAnyOf('.:', cell) ? sheet.cells[index]! : cell;
  });
}
