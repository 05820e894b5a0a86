// The generator's own idea of a map that plays well. It shares no code with `findProblems`, which is free to change.
import type { Spot } from '../../game/geometry.ts';
import { baseOf, cellAt, holdsOnly, isAnyOf, put, range, startsOf, type Sketch } from './sketch.ts';

export const OPEN = '.:,%-';
const SOLID = '@T+';

const fitsTank = (sketch: Sketch, kinds: string, x: number, y: number) =>
  x >= 0 && y >= 0 && x < sketch.shape.columns - 1 && y < sketch.shape.rows - 1 && holdsOnly(sketch, kinds, x, y, 2, 2);

/** The places that a tank gets to from the first start, by cell number. */
function reach(sketch: Sketch, kinds: string, isBarred = (_x: number, _y: number) => false): Set<number> {
  const { columns } = sketch.shape;
  const [start] = startsOf(sketch.shape);
  const reached = new Set([start.row * columns + start.column]);
  for (const place of reached) {
    for (const next of [place - columns, place - 1, place + 1, place + columns]) {
      if (next < 0 || reached.has(next)) continue;
      const x = next % columns;
      const y = (next - x) / columns;
      if (fitsTank(sketch, kinds, x, y) && !isBarred(x, y)) reached.add(next);
    }
  }
  return reached;
}

/** Open cells that no tank fits on: they look like a way through, and are not. */
function findSlivers(sketch: Sketch): Spot[] {
  const slivers = [];
  for (let row = 0; row < sketch.shape.rows; row++) {
    for (let column = 0; column < sketch.shape.columns; column++) {
      const isCovered = (dx: number) =>
        fitsTank(sketch, OPEN, column - dx, row) || fitsTank(sketch, OPEN, column - dx, row - 1);
      if (isAnyOf('.:-', cellAt(sketch, column, row)) && !isCovered(0) && !isCovered(1)) slivers.push({ column, row });
    }
  }
  return slivers;
}

export function closeSlivers(sketch: Sketch): void {
  for (const { column, row } of findSlivers(sketch)) {
    const isShore = !holdsOnly(sketch, `${OPEN}${SOLID}#`, column - 1, row - 1, 3, 3);
    put(sketch, isShore ? '~' : '#', column, row);
  }
}

/** Whether something that no enemy can shoot through stands between the middle gate and the base. */
export function isBaseCovered(sketch: Sketch): boolean {
  const { shape } = sketch;
  return range(shape.top, shape.bottom).some((y) => holdsOnly(sketch, SOLID, baseOf(shape).column, y, 2, 1));
}

/** Whether every gate has a way to the base's yard without a shot fired, and a way down each side of the map. */
function hasRoutes(sketch: Sketch, gates: readonly Spot[]): boolean {
  const { columns, bottom } = sketch.shape;
  const [middle, crossing] = [baseOf(sketch.shape).column, bottom - 4];
  const diggable = `${OPEN}#`;
  const reachesGates = (places: Set<number>) => gates.every(({ column, row }) => places.has(row * columns + column));
  return (
    reachesGates(reach(sketch, OPEN)) &&
    reachesGates(reach(sketch, diggable, (x, y) => y === crossing && x > middle - 2)) &&
    reachesGates(reach(sketch, diggable, (x, y) => y === crossing && x < middle + 2))
  );
}

export const isPlayable = (sketch: Sketch, gates: readonly Spot[]) =>
  isBaseCovered(sketch) && findSlivers(sketch).length === 0 && hasRoutes(sketch, gates);
