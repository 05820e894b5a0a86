import { cornerOf, farthestFrom, nearestSpot, type Point } from './geometry.ts';
import type { Level } from './setup.ts';
import { cellAt, fitsTank, indexOf, reachableSpots } from './terrain.ts';

/** The level's starts, with each missing one at the free spot farthest from the others. */
export function filledStarts(level: Level, count: number): Point[] {
  const placed = level.starts.flatMap((start) => (start ? [cornerOf(start)] : []));
  let free: Point[] | undefined;
  return Array.from({ length: count }, (_, seat) => {
    const written = level.starts[seat];
    if (written) return cornerOf(written);
    free ??= freeSpotsAround(level, placed[0]);
    const start = farthestFrom(free, placed) ?? { x: 0, y: 0 };
    placed.push(start);
    return start;
  });
}

/** Free spots that can reach each other: those around `anchor`, or else the level's largest such area. */
function freeSpotsAround(level: Level, anchor: Point | undefined): Point[] {
  const isFree = ({ x, y }: Point) => fitsTank(level, x, y);
  if (anchor) return reachableSpots(level, nearestSpot(anchor)).map(cornerOf).filter(isFree);

  const seen = new Set<number>();
  let largest: Point[] = [];
  for (let index = 0; index < level.cells.length; index++) {
    const spot = cellAt(level, index);
    if (seen.has(index) || !isFree(cornerOf(spot))) continue;
    const area = reachableSpots(level, spot);
    for (const reached of area) seen.add(indexOf(level, reached));
    const free = area.map(cornerOf).filter(isFree);
    if (free.length > largest.length) largest = free;
  }
  return largest;
}
