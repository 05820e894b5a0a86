import { isBuried } from '../game/actions.ts';
import { cornerOf, distance, DX, DY, isVertical, type Direction, type Point } from '../game/geometry.ts';
import { roadOf } from '../game/goals/escort.ts';
import { areAllies, isTeamMatch, lorryOf, specOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { cellsTouched, type Field } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import { laneOf, shotRange } from './lines.ts';
import type { Bot, PathMap } from './bot-state.ts';
import { isLocated, partnerOf } from './perception.ts';
import { isInDanger } from './dangers.ts';

// What a spot costs, in ticks, for being under, beside or in front of another tank.
const UNDER_TANK = 80;
const NEAR_TANK = 6;
const BEFORE_GUN = 18;
/** Worse than straight before it: the shot still hits, and cannot be shot down. */
const BESIDE_GUN = 24;
const UNDER_PARTNER = 250;
const BEFORE_PARTNER = 10;
const AVOIDED = 1000;
const IN_DANGER = 70;
const ON_ROAD = 120;

const NEAR_CELLS = 3;
/** A gun is feared this far beyond what its bullet covers before the bot can react. */
const GUN_LANE_CELLS = 4;
const PARTNER_LANE_CELLS = 5;
const ROAD_CELLS = 3;
/** A shield or a clock with this long to run makes it bold. */
const BOLD_TICKS = 90;

export function markRisks(bot: Bot, paths: PathMap, state: State, me: Tank): void {
  const { field } = state;
  paths.risk.fill(0);
  if (state.tick < bot.avoided.until) paths.risk[bot.avoided.spot] = AVOIDED;
  for (const sighting of bot.sightings) {
    if (!isLocated(sighting) || isBuried(sighting.tank)) continue;
    markAround(paths, field, sighting, 1, UNDER_TANK);
    const { bullets, bulletSpeed } = specOf(state, sighting.tank);
    if (!bot.profile.wary || bullets === 0 || Math.max(me.shield, state.frozen) > BOLD_TICKS) continue;
    markAround(paths, field, sighting, NEAR_CELLS, NEAR_TANK);
    const cells = GUN_LANE_CELLS + (bulletSpeed * bot.profile.reaction) / CELL;
    markLane(paths, field, sighting, cells, BEFORE_GUN, BESIDE_GUN);
  }
  markDangers(bot, paths, field);
  if (lorryOf(state)) {
    const road = roadOf(state.setup.level).slice(state.roadDriven, state.roadDriven + ROAD_CELLS);
    for (const corner of road) markAround(paths, field, corner, 1, ON_ROAD);
  }
  if (isTeamMatch(state)) {
    for (const tank of state.tanks) {
      if (tank.kind === 'teamBase') markAround(paths, field, tank, 1, AVOIDED);
      else if (tank !== me && areAllies(state, me.seat, tank.seat)) markAround(paths, field, tank, 1, UNDER_TANK);
    }
  }
  const partner = partnerOf(state, me);
  if (!partner) return;
  markAround(paths, field, partner, 1, UNDER_PARTNER);
  markLane(paths, field, partner, PARTNER_LANE_CELLS, BEFORE_PARTNER, BEFORE_PARTNER);
}

/** One that will pass is waited out, not planned around, or the bot would turn back and forth with every volley. */
function markDangers({ dangers, fleeing }: Bot, paths: PathMap, field: Field): void {
  for (const danger of dangers) {
    const { from, to, lasts, mustLeave } = danger;
    if (!lasts && !(fleeing && mustLeave)) continue;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const side = distance(from, to) + 2 * (danger.reach + TANK);
    for (const cell of cellsTouched({ x: middle.x - side / 2, y: middle.y - side / 2 }, side)) {
      if (isInDanger(danger, cornerOf(cell))) mark(paths, field, cell.column, cell.row, IN_DANGER);
    }
  }
}

type Pose = Point & { facing: Direction };

function markAround(paths: PathMap, field: Field, { x, y }: Point, cells: number, cost: number): void {
  for (let row = Math.floor(y / CELL) - cells; row <= Math.ceil(y / CELL) + cells; row++) {
    for (let column = Math.floor(x / CELL) - cells; column <= Math.ceil(x / CELL) + cells; column++) {
      mark(paths, field, column, row, cost);
    }
  }
}

/** A shot also hits tanks in the lanes on either side of its own. */
function markLane(paths: PathMap, field: Field, from: Pose, cells: number, cost: number, sideCost: number): void {
  const { x, y, facing } = from;
  const reach = shotRange(field, x, y, facing, cells * CELL) + TANK / 2;
  const acrossX = isVertical(facing) ? 1 : 0;
  const acrossY = 1 - acrossX;
  for (let step = 2; step * CELL <= reach; step++) {
    const column = laneOf(x, facing) + DX[facing] * step;
    const row = laneOf(y, facing) + DY[facing] * step;
    mark(paths, field, column, row, cost);
    mark(paths, field, column - acrossX, row - acrossY, sideCost);
    mark(paths, field, column + acrossX, row + acrossY, sideCost);
  }
}

function mark({ risk }: PathMap, { columns, rows }: Field, column: number, row: number, cost: number): void {
  if (column >= 0 && row >= 0 && column < columns && row < rows) risk[row * columns + column]! += cost;
}
