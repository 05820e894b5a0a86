// Which things of a list may be near a point, found without a look at the others.
import type { Point } from './geometry.ts';
import { cellOf } from './units.ts';

/** Bit `n` stands for the things at `n`, `n + BITS` and so on in the list. */
export const BITS = 32;

/** For each band of the field, across it and down it, the bits of the things in that band. */
interface PlaceIndex {
  columns: Int32Array;
  rows: Int32Array;
}

/** Bands are two cells wide. Whatever lies beyond the largest field counts as in the band at its edge. */
const BANDS = 32;
const bandOf = (coordinate: number) => Math.min(Math.max(cellOf(coordinate) >> 1, 0), BANDS - 1);

export const createPlaceIndex = (): PlaceIndex => ({ columns: new Int32Array(BANDS), rows: new Int32Array(BANDS) });

export function fillIndex({ columns, rows }: PlaceIndex, things: readonly Point[]): void {
  for (let band = 0; band < BANDS; band++) columns[band] = rows[band] = 0;
  for (let nth = 0; nth < things.length; nth++) {
    const { x, y } = things[nth]!;
    columns[bandOf(x)]! |= 1 << (nth % BITS);
    rows[bandOf(y)]! |= 1 << (nth % BITS);
  }
}

function bitsBetween(bands: Int32Array, from: number, to: number): number {
  let bits = 0;
  for (let band = bandOf(from), last = bandOf(to); band <= last; band++) bits |= bands[band]!;
  return bits;
}

/** The bits of all that is within `reach` on both axes, and perhaps of a few others. */
export const bitsNear = ({ columns, rows }: PlaceIndex, x: number, y: number, reach: number) =>
  bitsBetween(columns, x - reach, x + reach) & bitsBetween(rows, y - reach, y + reach);

export const lowestBit = (bits: number) => BITS - 1 - Math.clz32(bits & -bits);
