import { DX, DY, isVertical, type Direction, type Point } from '../game/geometry.ts';
import { specOf, type State, type Tank } from '../game/state.ts';
import type { Field } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import { laneOf, shotRange } from './lines.ts';
import type { Bot, Chart } from './bot-state.ts';
import { isLocated, partnerOf } from './senses.ts';

// What a spot costs, in ticks, for being under, beside or in front of another tank.
const UNDER_TANK = 80;
const NEAR_TANK = 6;
const BEFORE_GUN = 18;
/** Worse than straight before it: the shot still hits, and cannot be shot down. */
const BESIDE_GUN = 24;
const UNDER_PARTNER = 250;
const BEFORE_PARTNER = 10;
const SHUNNED = 1000;

const NEAR_CELLS = 3;
/** A gun is feared this far beyond what its bullet covers before the bot can react. */
const GUN_LANE_CELLS = 4;
const PARTNER_LANE_CELLS = 5;
/** A shield or a clock with this long to run makes it bold. */
const BOLD_TICKS = 90;

export function markHazards(bot: Bot, chart: Chart, state: State, me: Tank): void {
  const { field } = state;
  chart.hazard.fill(0);
  if (state.tick < bot.shunned.until) chart.hazard[bot.shunned.spot] = SHUNNED;
  for (const sighting of bot.sightings) {
    if (!isLocated(sighting)) continue;
    markAround(chart, field, sighting, 1, UNDER_TANK);
    if (!bot.talent.wary || Math.max(me.shield, state.frozen) > BOLD_TICKS) continue;
    markAround(chart, field, sighting, NEAR_CELLS, NEAR_TANK);
    const cells = GUN_LANE_CELLS + (specOf(state, sighting.tank).bulletSpeed * bot.talent.reaction) / CELL;
    markLane(chart, field, sighting, cells, BEFORE_GUN, BESIDE_GUN);
  }
  const partner = partnerOf(state, me);
  if (!partner) return;
  markAround(chart, field, partner, 1, UNDER_PARTNER);
  markLane(chart, field, partner, PARTNER_LANE_CELLS, BEFORE_PARTNER, BEFORE_PARTNER);
}

type Pose = Point & { facing: Direction };

function markAround(chart: Chart, field: Field, { x, y }: Point, cells: number, cost: number): void {
  for (let row = Math.floor(y / CELL) - cells; row <= Math.ceil(y / CELL) + cells; row++) {
    for (let column = Math.floor(x / CELL) - cells; column <= Math.ceil(x / CELL) + cells; column++) {
      mark(chart, field, column, row, cost);
    }
  }
}

/** A shot also hits tanks in the lanes on either side of its own. */
function markLane(chart: Chart, field: Field, from: Pose, cells: number, cost: number, sideCost: number): void {
  const { x, y, facing } = from;
  const reach = shotRange(field, x, y, facing, cells * CELL) + TANK / 2;
  const acrossX = isVertical(facing) ? 1 : 0;
  const acrossY = 1 - acrossX;
  for (let step = 2; step * CELL <= reach; step++) {
    const column = laneOf(x, facing) + DX[facing] * step;
    const row = laneOf(y, facing) + DY[facing] * step;
    mark(chart, field, column, row, cost);
    mark(chart, field, column - acrossX, row - acrossY, sideCost);
    mark(chart, field, column + acrossX, row + acrossY, sideCost);
  }
}

function mark({ hazard }: Chart, { columns, rows }: Field, column: number, row: number, cost: number): void {
  if (column >= 0 && row >= 0 && column < columns && row < rows) hazard[row * columns + column]! += cost;
}
