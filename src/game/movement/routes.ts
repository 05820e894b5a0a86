import { DIRECTIONS, DX, DY, nearestSpot, type Direction, type Point, type Spot } from '../geometry.ts';
import { indexOf, isDiggable, TERRAINS, type Grid, type Terrain } from '../terrain.ts';

type Passable = (terrain: Terrain, index: number) => boolean;

const FAR = 0xffff;

/** How many cells a tank has to drive from each spot to `goal`, by the spot's top-left cell. */
function distancesTo(grid: Grid, goal: Spot, isPassable: Passable): Uint16Array {
  const { columns, rows, cells } = grid;
  const distances = new Uint16Array(cells.length).fill(FAR);
  const isOpen = (index: number) => isPassable(cells[index]!, index);
  const queue = [indexOf(grid, goal)];
  distances[queue[0]!] = 0;
  for (const from of queue) {
    for (const direction of DIRECTIONS) {
      const column = (from % columns) + DX[direction];
      const row = Math.floor(from / columns) + DY[direction];
      const next = row * columns + column;
      if (column < 0 || row < 0 || column > columns - 2 || row > rows - 2 || distances[next] !== FAR) continue;
      if (!isOpen(next) || !isOpen(next + 1) || !isOpen(next + columns) || !isOpen(next + columns + 1)) continue;
      distances[next] = distances[from]! + 1;
      queue.push(next);
    }
  }
  return distances;
}

/**
 * The steps from a tank's corner to `goal`: over open ground if that leads there, and otherwise through brick too.
 * Cells that are `excepted` never count as in the way. Undefined if there is no way.
 */
export function routeTo(
  grid: Grid,
  from: Point & { facing: Direction },
  goal: Spot,
  excepted: (index: number) => boolean = () => false,
): Direction[] | undefined {
  const start = indexOf(grid, nearestSpot(from));
  for (const isOpen of [(terrain: Terrain) => !TERRAINS[terrain].stopsTanks, isDiggable]) {
    const distances = distancesTo(grid, goal, (terrain, index) => isOpen(terrain) || excepted(index));
    if (distances[start] === FAR) continue;

    const route: Direction[] = [];
    const stride = (direction: Direction) => DX[direction] + DY[direction] * grid.columns;
    for (let spot = start, facing = from.facing; distances[spot]! > 0; spot += stride(facing)) {
      // Straight on is tried first, so that the way has few turns.
      facing = [facing, ...DIRECTIONS].find((way) => distances[spot + stride(way)] === distances[spot]! - 1)!;
      route.push(facing);
    }
    return route;
  }
  return undefined;
}
