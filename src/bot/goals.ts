import { isBaseOrWall } from '../game/base.ts';
import { DIRECTIONS, distance, DX, DY, isVertical, opposite, type Direction } from '../game/geometry.ts';
import { PICK_UPS, type PickUpKind } from '../game/pick-ups.ts';
import { randomBelow } from '../game/random.ts';
import type { State, Tank } from '../game/state.ts';
import { BRICK, ICE, terrainAt, TERRAINS } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import { shotSpeed } from './gun.ts';
import { ahead, aside, laneOf, roomAhead, spotOf } from './lines.ts';
import type { Bot, Chart, Sighting } from './mind.ts';
import { UNREACHABLE } from './paths.ts';
import { isLocated, partnerOf } from './senses.ts';
import { P } from './tune.ts';

// Every goal has a price in ticks: the way there, plus its drawbacks, less its worth. The cheapest wins.

const PICK_UP_WORTH: Record<PickUpKind, number> = {
  star: 420,
  tank: 380,
  grenade: 300,
  clock: 300,
  helmet: 260,
  shovel: 300,
};
const TRACK_CELLS = 8;
const RANGE_CELLS = 12;
const FAR_RANGE_CELLS = 64;
const ROAM_TICKS = 300;

interface Search {
  bot: Bot;
  chart: Chart;
  state: State;
  me: Tank;
  range: number;
  price: number;
  spot: number;
  facing: Direction | null;
  target: number;
}

export function chooseGoal(bot: Bot, chart: Chart, state: State, me: Tank): void {
  const spot = spotOf(state.field, me);
  const search: Search = {
    bot,
    chart,
    state,
    me,
    range: RANGE_CELLS,
    price: UNREACHABLE,
    spot,
    facing: null,
    target: 0,
  };
  const partner = partnerOf(state, me);
  if (partner && state.tick < bot.yieldUntil) considerGivingWay(search, partner);
  else {
    considerAttacks(search, partner);
    if (search.price === UNREACHABLE) {
      search.range = FAR_RANGE_CELLS;
      considerAttacks(search, partner);
    }
    considerPickUp(search, partner);
    if (search.price === UNREACHABLE) considerRoaming(search);
  }
  bot.goal.spot = search.spot;
  bot.goal.facing = search.facing;
  bot.goal.target = search.target;
}

function offer(search: Search, price: number, spot: number, facing: Direction | null, target: number): void {
  if (search.chart.cost[spot] === UNREACHABLE) return;
  if (spot === search.bot.goal.spot) price -= P.stickSpot;
  if (price >= search.price) return;
  search.price = price;
  search.spot = spot;
  search.facing = facing;
  search.target = target;
}

/** Looks for places to shoot each tank from: along its lane, or from the side as it drives past. */
function considerAttacks(search: Search, partner: Tank | undefined): void {
  const { bot, state, me } = search;
  for (const sighting of bot.sightings) {
    if (!isLocated(sighting)) continue;
    const { x, y, facing, speed, tank } = sighting;
    let price = calmness(state, sighting) + tank.shield;
    if (tank.id === bot.goal.target) price -= P.stick;
    if (partner && distance(partner, sighting) < distance(me, sighting)) price += 80;

    const column = laneOf(x, facing);
    const row = laneOf(y, facing);
    if (!bot.talent.leadsShots || speed === 0) {
      for (const side of DIRECTIONS) considerRay(search, sighting, column, row, side, -1, price);
      continue;
    }
    considerRay(search, sighting, column, row, facing, -1, price);
    considerRay(search, sighting, column, row, opposite(facing), -1, price);
    const room = roomAhead(state.field, column * CELL, row * CELL, facing, TRACK_CELLS * CELL) / CELL;
    for (let step = 0; step <= room; step++) {
      const atColumn = column + DX[facing] * step;
      const atRow = row + DY[facing] * step;
      const due = Math.max(0, ahead(facing, atColumn * CELL - x, atRow * CELL - y)) / speed;
      considerRay(search, sighting, atColumn, atRow, ((facing + 1) % 4) as Direction, due, price);
      considerRay(search, sighting, atColumn, atRow, ((facing + 3) % 4) as Direction, due, price);
    }
  }
}

/** The less of a danger a tank is to the base, the dearer it is to go after. */
function calmness(state: State, sighting: Sighting): number {
  const { base, tanks } = state.rules;
  if (!base) return 20 * sighting.tank.hitsLeft;
  const dx = Math.abs(sighting.x - base.column * CELL) / CELL;
  const dy = Math.abs(sighting.y - base.row * CELL) / CELL;
  const cells = Math.min(dx * P.wx + dy, P.cap) + P.line * Math.min(dx, dy, 5);
  const haste = tanks[sighting.tank.kind].speed > tanks.basic.speed ? P.fast : 1;
  return cells * haste * (state.tick < state.rules.siegeFrom - 300 ? P.early : P.calm);
}

/** Offers the spots on one `side` of a place that the tank is `due` at in so many ticks, or stays in line with (-1). */
function considerRay(
  search: Search,
  sighting: Sighting,
  column: number,
  row: number,
  side: Direction,
  due: number,
  price: number,
): void {
  const { chart, state, me } = search;
  const { field } = state;
  const ticksPerCell = CELL / shotSpeed(state, me);
  const facing = opposite(side);
  if (side === sighting.facing && state.frozen === 0) price += P.headOn * sighting.tank.hitsLeft;
  const backsOntoBase = pointsAtBase(state, column, row, facing);

  for (let range = 2; range <= search.range && price < search.price + P.stickSpot; range++) {
    const atColumn = column + DX[side] * range;
    const atRow = row + DY[side] * range;
    if (atColumn < 0 || atRow < 0 || atColumn > field.columns - 2 || atRow > field.rows - 2) return;
    if (range > 2)
      price += coverAt(
        state,
        atColumn + (DX[side] === 0 ? 0 : DX[side] > 0 ? -1 : 2),
        atRow + (DY[side] === 0 ? 0 : DY[side] > 0 ? -1 : 2),
        side,
      );
    if (backsOntoBase && range > 3) return;

    const spot = atRow * field.columns + atColumn;
    const flight = (range - 2) * ticksPerCell;
    const ready = chart.cost[spot]! + flight;
    const timing = due < 0 ? ready * P.along : ready > due ? ready + P.late * Math.min(ready - due, P.lateCap) : due;
    const footing = field.cells[spot] === ICE ? P.ice : 0;
    const crowding = range < P.minRange ? P.close * (P.minRange - range) : 0;
    offer(
      search,
      price +
        timing +
        flight * P.flight +
        footing +
        crowding +
        (backsOntoBase ? 40 : 0) +
        chart.hazard[spot]! * P.stand +
        leash(state, atColumn, atRow),
      spot,
      facing,
      sighting.tank.id,
    );
  }
}

function leash({ rules: { base } }: State, column: number, row: number): number {
  return base ? P.leash * (Math.abs(column - base.column) + Math.abs(row - base.row)) : 0;
}

/** The price of shooting through a pair of cells that lie side by side. */
function coverAt(state: State, column: number, row: number, direction: Direction): number {
  const vertical = isVertical(direction);
  return Math.max(coverOf(state, column, row), coverOf(state, column + (vertical ? 1 : 0), row + (vertical ? 0 : 1)));
}

function coverOf(state: State, column: number, row: number): number {
  const terrain = terrainAt(state.field, column, row);
  if (!TERRAINS[terrain].stopsBullets) return 0;
  return terrain === BRICK && !isBaseOrWall(state.rules, { column, row }) ? P.cover : UNREACHABLE;
}

/** Whether a shot that misses a tank here would fly on towards the base nearby. */
function pointsAtBase({ rules: { base } }: State, column: number, row: number, direction: Direction): boolean {
  if (!base) return false;
  const gap = ahead(direction, base.column - column, base.row - row);
  return gap > 0 && gap < 12 && Math.abs(aside(direction, base.column - column, base.row - row)) < 3;
}

function considerPickUp(search: Search, partner: Tank | undefined): void {
  const { chart, state, me } = search;
  const { pickUp, field } = state;
  if (!pickUp || (PICK_UPS[pickUp.kind].forPeople && state.setup.seats[me.seat]!.wingman)) return;
  if (partner?.moving && distance(partner, pickUp) < distance(me, pickUp) / 2) return;
  const worth = PICK_UP_WORTH[pickUp.kind] * P.worth - (state.rules.base ? P.pickBase : 0);
  const column = Math.round(pickUp.x / CELL);
  const row = Math.round(pickUp.y / CELL);
  const spot = row * field.columns + column;
  offer(search, chart.cost[spot]! - worth + leash(state, column, row), spot, null, 0);
}

/** The nearest spot out of the partner's lane or, in a dead end, the farthest along it. */
function considerGivingWay(search: Search, partner: Tank): void {
  const { cost } = search.chart;
  const { columns } = search.state.field;
  for (let spot = 0; spot < cost.length; spot++) {
    const dx = (spot % columns) * CELL - partner.x;
    const dy = Math.floor(spot / columns) * CELL - partner.y;
    const inTheWay = Math.abs(aside(partner.facing, dx, dy)) < TANK;
    offer(search, cost[spot]! + (inTheWay ? 2000 - ahead(partner.facing, dx, dy) : 0), spot, null, 0);
  }
}

/** With nobody to shoot at, a defender stands by and an Arena tank goes looking. */
function considerRoaming(search: Search): void {
  const { bot, chart, state } = search;
  if (state.rules.goal === 'defend' && bot.sightings.length === 0) return;
  if (state.tick < bot.roamUntil && bot.goal.spot !== search.spot) offer(search, 0, bot.goal.spot, null, 0);
  for (let tries = 0; tries < 32 && search.price === UNREACHABLE; tries++) {
    offer(search, 0, randomBelow(bot, chart.cost.length), null, 0);
    bot.roamUntil = state.tick + ROAM_TICKS;
  }
}
