import { isBaseOrWall } from '../game/base.ts';
import { createBattle, freshSeat } from '../game/battle.ts';
import { BOSS_SIDE, fitsBoss } from '../game/bosses/body.ts';
import { bossOf } from '../game/bosses/bosses.ts';
import { LATEST_EDITION } from '../game/editions.ts';
import { cornerOf, DIRECTIONS, distance, DOWN, isInCircle, moved, nearestSpot, type Spot } from '../game/geometry.ts';
import { teamBaseSpots, TEAMS, teamStarts } from '../game/goals/arena.ts';
import { ESCORT_RANGE, lorryEnds, roadOf } from '../game/goals/escort.ts';
import { TANKS } from '../game/kinds.ts';
import type { GoalName } from '../game/rule-sets.ts';
import { goalOf } from '../game/rules.ts';
import { MAX_SEATS, type Level } from '../game/setup.ts';
import type { State, Tank } from '../game/state.ts';
import { BRICK, cellAt, cellsUnder, indexOf, terrainAt, TERRAINS, WATER } from '../game/terrain.ts';
import { CELL } from '../game/units.ts';
import { overlap } from './markers.ts';
import { allCells, canShoot, letsShotsPass, lineOfFire, reachFinder, type CellTest, type Reach } from './reach.ts';

/** Whether each problem can keep a battle from being fought or won. The others only make it odd. */
const IS_SERIOUS = {
  gateWalledIn: true,
  startWalledIn: true,
  startBehindWall: true,
  startsApart: true,
  noRoom: true,
  basesTooClose: true,
  baseOutOfReach: true,
  factoryOutOfReach: true,
  noRoad: true,
  lorryOutOfReach: true,
  noRoomForBoss: true,
  bossOutOfReach: true,
  bossBoxedIn: false,
  bossNeedsWater: false,
  startCutOff: false,
  gateCutOff: false,
  gateFacesBase: false,
};

export type ProblemCode = keyof typeof IS_SERIOUS;

export interface Problem {
  code: ProblemCode;
  serious: boolean;
  /** The top-left cell of the marker or spot at fault, counted from 0. Null when the whole map is. */
  at: Spot | null;
}

/** A boss's side, in cells. */
export const BOSS_CELLS = BOSS_SIDE / CELL;

const LEAST_BASE_GAP = 8 * CELL;

const CHECKS: Record<GoalName, ((level: Level) => Problem[])[]> = {
  clear: [defenceProblems],
  hold: [defenceProblems],
  demolish: [factoryProblems, defenceProblems],
  escort: [roadProblems, defenceProblems],
  boss: [bossProblems, defenceProblems],
  kills: [arenaProblems],
  teams: [teamProblems, arenaProblems],
};

/** What would spoil a battle on this map: at most one problem a marker, the serious ones first. */
export function findProblems(level: Level): Problem[] {
  return CHECKS[goalOf(level)]
    .flatMap((check) => check(level))
    .sort((a, b) => Number(b.serious) - Number(a.serious))
    .filter(({ at }, index, all) => !at || all.findIndex((other) => other.at === at) === index);
}

const problemAt = (at: Spot | null, code: ProblemCode | null): Problem[] =>
  code ? [{ code, serious: IS_SERIOUS[code], at }] : [];

const startsOf = ({ starts }: Level) => starts.filter((start) => start !== null);

function isNotBase({ base }: Level): CellTest {
  const cells = base ? cellsUnder(base) : [];
  return (_, cell) => !cells.some(({ column, row }) => column === cell.column && row === cell.row);
}

const playerReaches = (level: Level) => [...new Set(startsOf(level).map(reachFinder(level, isNotBase(level))))];

function defenceProblems(level: Level): Problem[] {
  const { base, gates, enemies } = level;
  if (!base || enemies.length === 0) return [];

  const starts = startsOf(level);
  const avoidsBase = isNotBase(level);
  // Below Hard, a player's shots stop at the base's wall.
  const isNotWall: CellTest = (terrain, cell) => terrain !== BRICK || !isBaseOrWall(level, cell);
  const reachOf = reachFinder(level, avoidsBase);
  const playerReachOf = reachFinder(level, (terrain, cell) => avoidsBase(terrain, cell) && isNotWall(terrain, cell));
  // Every enemy must come into range, but one that gets to the base is enough.
  const hovering = enemies.map(({ kind }) => TANKS[kind].hovers);
  const hoverReachOf = reachFinder(level, avoidsBase, true);
  const leastReachOf = hovering.includes(false) ? reachOf : hoverReachOf;
  const mostReachOf = hovering.includes(true) ? hoverReachOf : reachOf;

  const drivesToGate = ({ drives }: Reach) => gates.some((gate) => drives.has(indexOf(level, gate)));
  const canHit = ({ shoots }: Reach, { drives }: Reach) => [...drives].some((spot) => shoots.has(spot));
  const enemyReaches = [...new Set(gates.map(leastReachOf))];
  const outOfRange = enemyReaches.filter((theirs) => !starts.some((start) => canHit(reachOf(start), theirs)));

  const judgeStart = (start: Spot): ProblemCode | null => {
    const reach = playerReachOf(start);
    if (drivesToGate(reach)) return null;
    if (drivesToGate(reachOf(start))) return 'startBehindWall';
    return enemyReaches.some((theirs) => canHit(reach, theirs)) ? 'startCutOff' : 'startWalledIn';
  };

  const judgeGate = (gate: Spot): ProblemCode | null => {
    if (outOfRange.includes(leastReachOf(gate))) return 'gateWalledIn';
    if (!canShoot(level, mostReachOf(gate), base)) return 'gateCutOff';
    return [...lineOfFire(level, gate, DOWN, letsShotsPass)].some((spot) => overlap(spot, base))
      ? 'gateFacesBase'
      : null;
  };

  return [
    ...starts.flatMap((start) => problemAt(start, judgeStart(start))),
    ...gates.flatMap((gate) => problemAt(gate, judgeGate(gate))),
  ];
}

function factoryProblems(level: Level): Problem[] {
  const reaches = playerReaches(level);
  return level.gates.flatMap((gate) =>
    problemAt(gate, reaches.some((reach) => canShoot(level, reach, gate)) ? null : 'factoryOutOfReach'),
  );
}

function roadProblems(level: Level): Problem[] {
  const road = roadOf(level);
  if (road.length < 2) return problemAt(lorryEnds(level).start, 'noRoad');
  const places = playerReaches(level).flatMap(({ drives }) => [...drives].map((spot) => cornerOf(cellAt(level, spot))));
  const stop = road.slice(0, -1).find((lorry) => !places.some((place) => isInCircle(place, lorry, ESCORT_RANGE)));
  return stop ? problemAt(nearestSpot(stop), 'lorryOutOfReach') : [];
}

/** The first moment of a battle on this level, if it has a boss and room for it. `corner` is the boss's top-left cell. */
export function bossEntrance(level: Level): { state: State; boss: Tank; corner: Spot } | null {
  const seats = [freshSeat(level, 'normal')];
  const setup = { edition: LATEST_EDITION, level, seed: 0, overrides: {}, stage: 0, seats };
  const state = createBattle({ ...setup, difficulty: 'normal' });
  const boss = bossOf(state);
  if (!boss) return null;
  const { column, row } = nearestSpot(boss);
  return { state, boss, corner: { column: column - 1, row: row - 1 } };
}

function bossProblems(level: Level): Problem[] {
  const entrance = bossEntrance(level);
  if (!entrance) return problemAt(null, 'noRoomForBoss');
  const { state, boss, corner } = entrance;
  const middle = nearestSpot(boss);

  function judge(): ProblemCode | null {
    if (!playerReaches(level).some((reach) => canShoot(level, reach, corner, BOSS_CELLS))) return 'bossOutOfReach';
    if (!DIRECTIONS.some((way) => fitsBoss(state, boss, moved(boss, way, CELL)))) return 'bossBoxedIn';
    return TANKS[boss.kind].hovers && terrainAt(level, middle.column, middle.row) !== WATER ? 'bossNeedsWater' : null;
  }
  return problemAt(middle, judge());
}

function teamProblems(level: Level): Problem[] {
  const bases = teamBaseSpots(level);
  if (distance(cornerOf(bases[0]), cornerOf(bases[1])) < LEAST_BASE_GAP) return problemAt(bases[0], 'basesTooClose');
  const reachOf = reachFinder(level, () => true);
  return TEAMS.flatMap((team) => {
    // A team without starts appears beside its base.
    const from = teamStarts(level, team)[0] ?? bases[team];
    const target = bases[1 - team]!;
    return problemAt(target, canShoot(level, reachOf(from), target) ? null : 'baseOutOfReach');
  });
}

function arenaProblems(level: Level): Problem[] {
  const starts = startsOf(level);
  const reaches = starts.map(reachFinder(level, () => true));
  const startsIn = (reach: Reach) => reaches.filter((other) => other === reach).length;
  const main = [...reaches].sort((a, b) => startsIn(b) - startsIn(a) || b.drives.size - a.drives.size)[0];
  return [
    ...starts.flatMap((start, index) => problemAt(start, reaches[index] === main ? null : 'startsApart')),
    ...problemAt(null, hasRoomForAll(level, reaches[0]) ? null : 'noRoom'),
  ];
}

/** Missing starts are filled from the open ground around the first written one. */
function hasRoomForAll(level: Level, around: Reach | undefined): boolean {
  const parked = startsOf(level);
  for (const number of around?.drives ?? level.cells.keys()) {
    if (parked.length >= MAX_SEATS) break;
    const spot = cellAt(level, number);
    const isOpen = allCells(level, spot, (terrain) => !TERRAINS[terrain].stopsTanks);
    if (isOpen && !parked.some((other) => overlap(other, spot))) parked.push(spot);
  }
  return parked.length >= MAX_SEATS;
}
