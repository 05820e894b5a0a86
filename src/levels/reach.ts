import { DIRECTIONS, DX, DY, type Direction, type Spot } from '../game/geometry.ts';
import type { Level } from '../game/setup.ts';
import {
  cellsUnder,
  indexOf,
  isDiggable,
  isInside,
  reachableSpots,
  terrainAt,
  TERRAINS,
  WATER,
  type Terrain,
} from '../game/terrain.ts';

// Where tanks can drive and shoot on a map, given time to dig through brick and barrels.

export type CellTest = (terrain: Terrain, cell: Spot) => boolean;

/** The spots that tanks can drive to from one place, and those they can shoot through, by cell number. */
export interface Reach {
  drives: Set<number>;
  shoots: Set<number>;
}

export const allCells = (level: Level, spot: Spot, test: CellTest) =>
  cellsUnder(spot).every((cell) => test(terrainAt(level, cell.column, cell.row), cell));
export const letsShotsPass = (terrain: Terrain) => !TERRAINS[terrain].stopsBullets;

/** Whether a shot can end in the square of `side` cells that has this top-left one. */
export function canShoot(level: Level, { shoots }: Reach, { column, row }: Spot, side = 2): boolean {
  const along = Array.from({ length: side + 1 }, (_, index) => index - 1);
  return along
    .flatMap((aside) =>
      [-2, side].flatMap((away) => [
        { column: column + aside, row: row + away },
        { column: column + away, row: row + aside },
      ]),
    )
    .some((spot) => isInside(level, spot.column, spot.row) && shoots.has(indexOf(level, spot)));
}

/** Finds the reach from a spot, through the cells that `isAllowed`, and over water for a tank that `hovers`. Spots that connect share one `Reach`. */
export function reachFinder(level: Level, isAllowed: CellTest, hovers = false): (from: Spot) => Reach {
  const known: Reach[] = [];
  const canDrive: CellTest = (terrain, cell) =>
    (isDiggable(terrain) || (hovers && terrain === WATER)) && isAllowed(terrain, cell);
  const shotPasses: CellTest = (terrain, cell) =>
    (isDiggable(terrain) || letsShotsPass(terrain)) && isAllowed(terrain, cell);

  return (from) => {
    const found = known.find((reach) => reach.drives.has(indexOf(level, from)));
    if (found) return found;

    const spots = reachableSpots(level, from, canDrive);
    const drives = new Set(spots.map((spot) => indexOf(level, spot)));
    const reach = { drives, shoots: new Set(drives) };
    for (const spot of spots) {
      for (const direction of DIRECTIONS) {
        for (const ahead of lineOfFire(level, spot, direction, shotPasses)) {
          // From there on, that spot's own line of fire covers it.
          if (drives.has(indexOf(level, ahead))) break;
          reach.shoots.add(indexOf(level, ahead));
        }
      }
    }
    known.push(reach);
    return reach;
  };
}

export function* lineOfFire(level: Level, from: Spot, direction: Direction, passes: CellTest): Generator<Spot> {
  const next = ({ column, row }: Spot) => ({ column: column + DX[direction], row: row + DY[direction] });
  for (let spot = next(from); allCells(level, spot, passes); spot = next(spot)) yield spot;
}
