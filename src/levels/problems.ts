import { DIRECTIONS, DOWN, DX, DY, type Direction, type Spot } from '../game/geometry.ts';
import { isDefence } from '../game/rule-sets.ts';
import { MAX_SEATS, type Level } from '../game/setup.ts';
import {
  BRICK,
  cellsUnder,
  isDiggable,
  isInside,
  reachableSpots,
  terrainAt,
  TERRAINS,
  type Terrain,
} from '../game/terrain.ts';
import { overlap } from './markers.ts';

/** Whether each problem can keep a battle from being fought or won. The others only make it odd. */
const IS_SERIOUS = {
  gateWalledIn: true,
  startWalledIn: true,
  startBehindWall: true,
  startsApart: true,
  noRoom: true,
  startCutOff: false,
  gateCutOff: false,
  gateFacesBase: false,
};

export type ProblemCode = keyof typeof IS_SERIOUS;

export interface Problem {
  code: ProblemCode;
  serious: boolean;
  /** The top-left cell of the marker at fault, counted from 0. Null when the whole map is. */
  at: Spot | null;
}

type CellTest = (terrain: Terrain, cell: Spot) => boolean;

/** The spots that tanks can drive to from one place, and those they can shoot through, by cell number. */
interface Reach {
  drives: Set<number>;
  shoots: Set<number>;
}

const numberOf = (level: Level, { column, row }: Spot) => row * level.columns + column;
const allCells = (level: Level, spot: Spot, test: CellTest) =>
  cellsUnder(spot).every((cell) => test(terrainAt(level, cell.column, cell.row), cell));
const letsShotsPass = (terrain: Terrain) => !TERRAINS[terrain].stopsBullets;

const problemAt = (at: Spot | null, code: ProblemCode | null): Problem[] =>
  code ? [{ code, serious: IS_SERIOUS[code], at }] : [];

/** What would spoil a battle on this map: at most one problem a marker, the serious ones first. */
export function findProblems(level: Level): Problem[] {
  const starts = level.starts.filter((start) => start !== null);
  const problems = !isDefence(level) ? arenaProblems(level, starts) : defenceProblems(level, starts);
  return problems.sort((a, b) => Number(b.serious) - Number(a.serious));
}

function defenceProblems(level: Level, starts: Spot[]): Problem[] {
  const { base, gates } = level;
  if (!base || level.enemies.length === 0) return [];

  const baseCells = cellsUnder(base).map((cell) => numberOf(level, cell));
  const isNotBase: CellTest = (_, cell) => !baseCells.includes(numberOf(level, cell));
  // Below Hard, a player's shots stop at the base's wall.
  const isNotWall: CellTest = (terrain, cell) =>
    terrain !== BRICK || Math.abs(cell.column - base.column - 0.5) > 2 || Math.abs(cell.row - base.row - 0.5) > 2;
  const reachOf = reachFinder(level, isNotBase);
  const playerReachOf = reachFinder(level, (terrain, cell) => isNotBase(terrain, cell) && isNotWall(terrain, cell));

  const drivesToGate = ({ drives }: Reach) => gates.some((gate) => drives.has(numberOf(level, gate)));
  const canHit = ({ shoots }: Reach, { drives }: Reach) => [...drives].some((spot) => shoots.has(spot));
  const enemyReaches = [...new Set(gates.map(reachOf))];
  const outOfRange = enemyReaches.filter((enemies) => !starts.some((start) => canHit(reachOf(start), enemies)));
  const againstBase = spotsAgainst(base)
    .filter((spot) => isInside(level, spot.column, spot.row))
    .map((spot) => numberOf(level, spot));

  const judgeStart = (start: Spot): ProblemCode | null => {
    const reach = playerReachOf(start);
    if (drivesToGate(reach)) return null;
    if (drivesToGate(reachOf(start))) return 'startBehindWall';
    return enemyReaches.some((enemies) => canHit(reach, enemies)) ? 'startCutOff' : 'startWalledIn';
  };

  const judgeGate = (gate: Spot): ProblemCode | null => {
    const reach = reachOf(gate);
    if (outOfRange.includes(reach)) return 'gateWalledIn';
    if (!againstBase.some((spot) => reach.shoots.has(spot))) return 'gateCutOff';
    return [...lineOfFire(level, gate, DOWN, letsShotsPass)].some((spot) => overlap(spot, base))
      ? 'gateFacesBase'
      : null;
  };

  return [
    ...starts.flatMap((start) => problemAt(start, judgeStart(start))),
    ...gates.flatMap((gate) => problemAt(gate, judgeGate(gate))),
  ];
}

/** The spots from which a shot's next step is into the base. */
function spotsAgainst({ column, row }: Spot): Spot[] {
  return [-1, 0, 1].flatMap((aside) =>
    [-2, 2].flatMap((away) => [
      { column: column + aside, row: row + away },
      { column: column + away, row: row + aside },
    ]),
  );
}

function arenaProblems(level: Level, starts: Spot[]): Problem[] {
  const reaches = starts.map(reachFinder(level, () => true));
  const company = (reach: Reach) => reaches.filter((other) => other === reach).length;
  const main = [...reaches].sort((a, b) => company(b) - company(a) || b.drives.size - a.drives.size)[0];
  return [
    ...starts.flatMap((start, index) => problemAt(start, reaches[index] === main ? null : 'startsApart')),
    ...problemAt(null, hasRoomForAll(level, reaches[0]) ? null : 'noRoom'),
  ];
}

/** Missing starts are filled from the open ground around the first written one. */
function hasRoomForAll(level: Level, around: Reach | undefined): boolean {
  const parked = level.starts.filter((start) => start !== null);
  for (const number of around?.drives ?? level.cells.keys()) {
    if (parked.length >= MAX_SEATS) break;
    const spot = { column: number % level.columns, row: Math.floor(number / level.columns) };
    const isOpen = allCells(level, spot, (terrain) => !TERRAINS[terrain].stopsTanks);
    if (isOpen && !parked.some((other) => overlap(other, spot))) parked.push(spot);
  }
  return parked.length >= MAX_SEATS;
}

/** Finds the reach from a spot, through the cells that `isAllowed`. Spots that connect share one `Reach`. */
function reachFinder(level: Level, isAllowed: CellTest): (from: Spot) => Reach {
  const known: Reach[] = [];
  const canDrive: CellTest = (terrain, cell) => isDiggable(terrain) && isAllowed(terrain, cell);
  const canShoot: CellTest = (terrain, cell) =>
    (terrain === BRICK || letsShotsPass(terrain)) && isAllowed(terrain, cell);

  return (from) => {
    const found = known.find((reach) => reach.drives.has(numberOf(level, from)));
    if (found) return found;

    const spots = reachableSpots(level, from, canDrive);
    const drives = new Set(spots.map((spot) => numberOf(level, spot)));
    const reach = { drives, shoots: new Set(drives) };
    for (const spot of spots) {
      for (const direction of DIRECTIONS) {
        for (const ahead of lineOfFire(level, spot, direction, canShoot)) {
          // From there on, that spot's own line of fire covers it.
          if (drives.has(numberOf(level, ahead))) break;
          reach.shoots.add(numberOf(level, ahead));
        }
      }
    }
    known.push(reach);
    return reach;
  };
}

function* lineOfFire(level: Level, from: Spot, direction: Direction, passes: CellTest): Generator<Spot> {
  const next = ({ column, row }: Spot) => ({ column: column + DX[direction], row: row + DY[direction] });
  for (let spot = next(from); allCells(level, spot, passes); spot = next(spot)) yield spot;
}
