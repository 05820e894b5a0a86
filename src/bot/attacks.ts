import { isBaseOrWall } from '../game/base.ts';
import { bodyOf } from '../game/combat/protection.ts';
import { shotSpeed } from '../game/combat/guns.ts';
import {
  ahead,
  aside,
  cornerOf,
  DIRECTIONS,
  distance,
  DX,
  DY,
  isVertical,
  opposite,
  type Direction,
  type Point,
} from '../game/geometry.ts';
import { isBossKind, isEnemyKind, type TankKind } from '../game/kinds.ts';
import { isActive, lorryOf, specOf, tankById } from '../game/queries.ts';
import type { State } from '../game/state.ts';
import { BRICK, ICE, terrainAt, TERRAINS } from '../game/terrain.ts';
import { CELL } from '../game/units.ts';
import { NEAR_TANK } from '../game/upgrades/conditions.ts';
import { costOfRival } from './arena.ts';
import { consider, costOfStraying, SAME_SPOT_DISCOUNT, type GoalSearch } from './goal-search.ts';
import { laneOf, roomAhead, shotRange } from './lines.ts';
import type { Sighting } from './bot-state.ts';
import { flightToPartner } from './friendly-fire.ts';
import { isBehindBoss, isLocated, isWorthShooting, partnerOf } from './perception.ts';
import { isAggressive } from './upgrades.ts';
import { costInWaves, leadTo } from './objectives.ts';

/** What changes the cost of an attack, in ticks. */
const COSTS = {
  sameTarget: -30,
  nearerToPartner: 80,
  /** Facing its gun, for each hit the target can take. */
  headOn: 15,
  /** For each cell the target has yet to go to the base, before and during the siege. */
  earlyCell: 6,
  siegeCell: 12,
  /** A factory or a turret can wait. A boss in its weak moment cannot. */
  objective: 110,
  weakMoment: -20,
  leavingBase: 400,
  throughBrick: 55,
  onIce: 15,
  pointBlank: 15,
  healer: -100,
  outsideDome: 120,
  towardsBase: 40,
  towardsPartner: 600,
  /** Nothing can be done to it yet, but it is as well to be in place. */
  immune: 400,
};
/** What a kind's cost differs by from that of any tank in its place. */
const KIND_COSTS: Partial<Record<TankKind, number>> = { sapper: -160, mortar: -160, sniper: -80, commander: -100 };
/** The fewest cells it keeps from a boss that is not exposed. */
const BOSS_CLEARANCE = 4;
const THREAT_DISTANCE = 15 * CELL;
/** A tick of the way costs more when the target may have left its lane by then, or will have passed already. */
const CHASING = 1.3;
const LATE = 1.5;
const MOST_LATE_TICKS = 60;
/** The longer a shot flies, the likelier the target turns. */
const FLIGHT = 0.6;

/** How far ahead a tank is expected to keep its course. */
const TRACK_CELLS = 8;
const SIEGE_WARNING_TICKS = 300;
/** Stands for a time of arrival when the target stays in the line of fire. */
const IN_LINE = -1;

/** Considers places to shoot each tank from, up to `range` cells away: along its lane, or from the side as it passes. */
export function considerAttacks(search: GoalSearch, range: number): void {
  const { bot, state } = search;
  for (const target of bot.sightings) {
    if (!isLocated(target) || isBossKind(target.tank.kind)) continue;
    const { x, y, facing, speed } = target;
    const cost = costOfTarget(search, target);
    const reach = Math.min(range, (leadTo(state, target.tank)?.reach ?? Infinity) / CELL - 1);
    const considerSide = (side: number, cellsOn: number, due: number) => {
      const column = laneOf(x, facing) + DX[facing] * cellsOn;
      const row = laneOf(y, facing) + DY[facing] * cellsOn;
      considerLine(search, { target, column, row, due }, (side % 4) as Direction, reach, cost);
    };

    if (!bot.profile.leadsShots || speed === 0) {
      for (const side of DIRECTIONS) considerSide(side, 0, IN_LINE);
      continue;
    }
    considerSide(facing, 0, IN_LINE);
    considerSide(opposite(facing), 0, IN_LINE);
    const laneX = laneOf(x, facing) * CELL;
    const laneY = laneOf(y, facing) * CELL;
    const room = roomAhead(state.field, laneX, laneY, facing, TRACK_CELLS * CELL);
    for (let cells = 0; cells * CELL <= room; cells++) {
      const due = Math.max(0, ahead(facing, laneX - x, laneY - y) + cells * CELL) / speed;
      considerSide(facing + 1, cells, due);
      considerSide(facing + 3, cells, due);
    }
  }
}

function costOfTarget(search: GoalSearch, target: Sighting): number {
  const { bot, state, me } = search;
  const { tank } = target;
  const partner = partnerOf(state, me);
  return (
    (state.rules.hasBase ? costByThreat(state, target) : costOfRival(search, target)) +
    (KIND_COSTS[tank.kind] ?? 0) +
    (tank.elite?.trait === 'healing' ? COSTS.healer : 0) +
    (isWorthShooting(bot, state, tank, null) ? 0 : COSTS.immune) +
    tank.shield +
    (tank.id === bot.goal.target ? COSTS.sameTarget : 0) +
    (partner && distance(partner, target) < distance(me, target) ? COSTS.nearerToPartner : 0)
  );
}

/** Enemies that are near the base or the lorry, nearly in line with it, or fast come first. */
function costByThreat(state: State, target: Sighting): number {
  const { rules, tick } = state;
  if (bodyOf(state, target.tank).action === 'exposed') return COSTS.weakMoment;
  if (!rules.base) return 0;
  if (state.setup.run?.waves) return costInWaves(state, target);
  if (specOf(state, target.tank).sturdy) return COSTS.objective + (isBaseThreatened(state) ? COSTS.leavingBase : 0);
  const cellsFrom = ({ x, y }: Point) => {
    const across = Math.abs(target.x - x) / CELL;
    const down = Math.abs(target.y - y) / CELL;
    return 0.75 * across + down + Math.min(across, down, 5);
  };
  const lorry = lorryOf(state);
  const cells = Math.min(cellsFrom(cornerOf(rules.base)), lorry ? cellsFrom(lorry) : Infinity);
  const haste = target.tank.kind === 'fast' ? 0.85 : 1;
  return cells * haste * (tick < rules.siegeFrom - SIEGE_WARNING_TICKS ? COSTS.earlyCell : COSTS.siegeCell);
}

const isBaseThreatened = ({ tanks, rules }: State) =>
  tanks.some((tank) => isEnemyKind(tank.kind) && distance(tank, cornerOf(rules.base!)) < THREAT_DISTANCE);

/** A spot where a target can be hit, and in how many ticks it is due there. */
interface Intercept {
  target: Sighting;
  column: number;
  row: number;
  due: number;
}

/** Considers the spots in line with an intercept, on one side of it. */
function considerLine(search: GoalSearch, intercept: Intercept, side: Direction, range: number, cost: number): void {
  const { bot, paths, state, me } = search;
  const { field } = state;
  const { target } = intercept;
  const ticksPerCell = CELL / shotSpeed(state, me);
  const facing = opposite(side);
  const { frontShield, sturdy } = specOf(state, target.tank);
  if (side === target.facing && (frontShield || target.tank.elite?.trait === 'mirroring')) return;
  if (side === target.facing && isActive(state, target.tank) && !sturdy) cost += COSTS.headOn * target.tank.hitsLeft;
  if (isBehindBoss(state, target.tank, facing)) return;
  const boss = tankById(state, target.tank.parentId);
  const nearest = boss && boss.action !== 'exposed' ? BOSS_CLEARANCE : 2;
  if (!isAggressive(bot, state) && wouldFlyOnToBase(state, intercept, facing)) {
    // Only a shot that cannot miss will do.
    cost += COSTS.towardsBase;
    range = Math.max(nearest, 3);
  }

  for (let cells = 2; cells <= range && cost < search.cost + SAME_SPOT_DISCOUNT; cells++) {
    const column = intercept.column + DX[side] * cells;
    const row = intercept.row + DY[side] * cells;
    if (column < 0 || row < 0 || column > field.columns - 2 || row > field.rows - 2) return;
    if (cells > 2) cost += costOfCover(state, column, row, facing);
    if (cells < nearest) continue;

    const spot = row * field.columns + column;
    const flight = (cells - 2) * ticksPerCell;
    const drawbacks =
      FLIGHT * flight +
      paths.risk[spot]! +
      costOfStraying(search, column, row) +
      (field.cells[spot] === ICE ? COSTS.onIce : 0) +
      (target.tank.elite?.trait === 'domed' && cells * CELL >= NEAR_TANK ? COSTS.outsideDome : 0) +
      (cells === 2 ? COSTS.pointBlank : 0);
    const time = costOfTiming(paths.cost[spot]! + flight, intercept.due);
    const total = cost + time + drawbacks;
    if (total >= search.cost + SAME_SPOT_DISCOUNT) continue;
    const risk = wouldRiskPartner(search, column, row, facing, cells) ? COSTS.towardsPartner : 0;
    consider(search, total + risk, spot, facing, target.tank.id);
  }
}

function costOfTiming(ready: number, due: number): number {
  if (due === IN_LINE) return CHASING * ready;
  return ready > due ? ready + LATE * Math.min(ready - due, MOST_LATE_TICKS) : due;
}

/** The cost of shooting through the two cells right in front of a spot. */
function costOfCover(state: State, column: number, row: number, facing: Direction): number {
  const frontColumn = column + (DX[facing] > 0 ? 2 : DX[facing]);
  const frontRow = row + (DY[facing] > 0 ? 2 : DY[facing]);
  const across = isVertical(facing) ? 1 : 0;
  return Math.max(
    costOfCell(state, frontColumn, frontRow),
    costOfCell(state, frontColumn + across, frontRow + 1 - across),
  );
}

function costOfCell(state: State, column: number, row: number): number {
  const terrain = terrainAt(state.field, column, row);
  if (!TERRAINS[terrain].stopsBullets) return 0;
  return terrain === BRICK && !isBaseOrWall(state.rules, { column, row }) ? COSTS.throughBrick : Infinity;
}

function wouldRiskPartner({ state, me }: GoalSearch, column: number, row: number, facing: Direction, cells: number) {
  // At point blank the target cannot be missed.
  if (cells === 2) return false;
  const flight = flightToPartner(state, me, column * CELL, row * CELL, facing);
  return flight < Infinity && shotRange(state.field, column * CELL, row * CELL, facing, flight) >= flight;
}

function wouldFlyOnToBase(
  { field, rules: { base } }: State,
  { column, row }: Intercept,
  direction: Direction,
): boolean {
  if (!base) return false;
  const gap = ahead(direction, base.column - column, base.row - row);
  if (gap <= 0 || Math.abs(aside(direction, base.column - column, base.row - row)) >= 3) return false;
  const almostToWall = (gap - 4) * CELL;
  return shotRange(field, column * CELL, row * CELL, direction, almostToWall) >= almostToWall;
}
