import type { Spot } from '../game/geometry.ts';
import type { Level } from '../game/setup.ts';
import { cellsUnder } from '../game/terrain.ts';
import { refuse } from './refusal.ts';

/** As written in level text: `H` is the base, `E` a gate, `L` the lorry, `D` its depot, and `1` to `8` a start. */
export type Marker = string;
export const STARTS = '12345678';
export const MARKERS = `HELD${STARTS}`;

export interface PlacedMarker extends Spot {
  marker: Marker;
}

type Size = Pick<Level, 'columns' | 'rows'>;
export type Spots = Pick<Level, 'base' | 'starts' | 'gates' | 'lorry' | 'depot'>;

const START_TO_BASE = 4;

/** Whether two markers, or tanks, at these spots would share a cell. */
export const overlap = (a: Spot, b: Spot) => Math.abs(a.column - b.column) < 2 && Math.abs(a.row - b.row) < 2;

/** Finds the markers in a grid's rows. Each is written in all four of its cells, or in the top-left one alone. */
export function readMarkers(rows: readonly string[]): PlacedMarker[] {
  const placed: PlacedMarker[] = [];
  rows.forEach((line, row) => {
    [...line].forEach((marker, column) => {
      if (!MARKERS.includes(marker)) return;
      const spot = { column, row };
      const touching = placed.filter((other) => overlap(other, spot));
      if (touching.some((other) => other.marker === marker && other.column <= column)) return;

      const fault = { marker, row: row + 1, column: column + 1 };
      const under = cellsUnder(spot).map((cell) => rows[cell.row]?.[cell.column]);
      const written = under.filter((cell) => cell === marker).length;
      if (touching.length > 0) refuse({ code: 'markerOverlap', ...fault });
      if (under.includes(undefined)) refuse({ code: 'markerOverEdge', ...fault });
      if (marker !== 'E' && spotsOf(placed, marker)[0]) refuse({ code: 'markerRepeated', ...fault });
      if (written !== 1 && written !== under.length) refuse({ code: 'markerIncomplete', ...fault });
      placed.push({ marker, ...spot });
    });
  });
  return placed;
}

/** Every spot on the map, the nearest to `wanted` first. Those equally far come in reading order. */
function* spotsAround(wanted: Spot, { columns, rows }: Size): Generator<Spot> {
  for (let distance = 0; distance < columns + rows + START_TO_BASE; distance++) {
    for (let row = Math.max(0, wanted.row - distance); row <= Math.min(rows - 2, wanted.row + distance); row++) {
      const aside = distance - Math.abs(row - wanted.row);
      for (const column of [wanted.column - aside, wanted.column + aside]) {
        if (column >= 0 && column <= columns - 2) yield { column, row };
      }
    }
  }
}

/** Adds a marker unless it is there already. One whose place is taken moves to the nearest free one. */
export function addIfAbsent(placed: PlacedMarker[], size: Size, marker: Marker, ...wanted: Spot[]): void {
  function freeSpot(near: Spot): Spot {
    for (const spot of spotsAround(near, size)) if (!placed.some((other) => overlap(other, spot))) return spot;
    return refuse({ code: 'markerOverlap', marker, row: near.row + 1, column: near.column + 1 });
  }
  if (!spotsOf(placed, marker)[0]) for (const near of wanted) placed.push({ marker, ...freeSpot(near) });
}

/** Adds what a battle for a base cannot do without. */
export function addDefaultMarkers(placed: PlacedMarker[], size: Size): void {
  const centre = Math.floor((size.columns - 2) / 2);
  addIfAbsent(placed, size, 'H', { column: centre, row: size.rows - 2 });
  const { column, row } = spotsOf(placed, 'H')[0]!;
  addIfAbsent(placed, size, '1', { column: column - START_TO_BASE, row });
  addIfAbsent(placed, size, '2', { column: column + START_TO_BASE, row });
  addIfAbsent(placed, size, 'E', ...[0, centre, size.columns - 2].map((across) => ({ column: across, row: 0 })));
}

export function sortMarkers(placed: readonly PlacedMarker[]): Spots {
  const [[lorry], [depot]] = [spotsOf(placed, 'L'), spotsOf(placed, 'D')];
  const seats = Math.max(0, ...placed.map(({ marker }) => Number(marker) || 0));
  return {
    base: spotsOf(placed, 'H')[0] ?? null,
    starts: Array.from({ length: seats }, (_, seat) => spotsOf(placed, `${seat + 1}`)[0] ?? null),
    gates: spotsOf(placed, 'E').sort((a, b) => a.row - b.row || a.column - b.column),
    ...(lorry && { lorry }),
    ...(depot && { depot }),
  };
}

function spotsOf(placed: readonly PlacedMarker[], marker: Marker): Spot[] {
  return placed.filter((other) => other.marker === marker).map(({ column, row }) => ({ column, row }));
}
