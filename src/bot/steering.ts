import {
  ahead,
  aside,
  DIRECTIONS,
  DOWN,
  DX,
  DY,
  isVertical,
  LEFT,
  RIGHT,
  UP,
  type Direction,
} from '../game/geometry.ts';
import { isGunFree } from '../game/combat/guns.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { isGivingWay } from './giving-way.ts';
import { facingToFire } from './hulls.ts';
import { laneOf, roomAhead, shotRange, spotOf, strideOf, xAfterTurn, yAfterTurn } from './lines.ts';
import { setMove, type Bot, type PathMap } from './bot-state.ts';
import { ARRIVED } from './paths.ts';
import { isSafeShot } from './friendly-fire.ts';
import { hasShotInFlight } from './perception.ts';

const LOOK_AHEAD_CELLS = 5;
const DIG_FROM = 2 * CELL;
const AVOID_TICKS = 240;

/** Drives on along the route, and shoots at what is in the way. */
export function followRoute(bot: Bot, { route }: PathMap, state: State, me: Tank): void {
  const { field } = state;
  const spot = spotOf(field, me);
  if (route[spot] === ARRIVED) return isGivingWay(bot, state) ? clearLane(bot, me) : holdPosition(bot, state, me);

  const direction = route[spot] as Direction;
  let cells = 1;
  while (cells < LOOK_AHEAD_CELLS && route[spot + cells * strideOf(field, direction)] === direction) cells += 1;
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  const endX = (laneOf(me.x, me.facing) + DX[direction] * cells) * CELL;
  const endY = (laneOf(me.y, me.facing) + DY[direction] * cells) * CELL;
  const length = ahead(direction, endX - x, endY - y);
  const near = Math.min(length, DIG_FROM);
  const room = roomAhead(field, x, y, direction, near);
  const wantsToDig = room < near && isGunFree(state, me);
  const digs = wantsToDig && isSafeShot(state, me, direction);
  setMove(bot, direction, length, digs);

  if (wantsToDig && !digs && room === 0 && me.heading === direction && !hasShotInFlight(state, me))
    avoid(bot, state, spot + strideOf(field, direction));
}

function avoid(bot: Bot, state: State, spot: number): void {
  if (spot === bot.avoided.spot && state.tick < bot.avoided.until) return setMove(bot, null, 0, false);
  bot.avoided.spot = spot;
  bot.avoided.until = state.tick + AVOID_TICKS;
  bot.planAt = 0;
}

/** A tank counts as on a spot from half a cell away, where it would still stick out into the lane it is leaving. */
function clearLane(bot: Bot, me: Tank): void {
  const { x, y, direction } = bot.leaving;
  const offset = aside(direction, me.x - x, me.y - y);
  const outwards = isVertical(direction) ? (offset < 0 ? LEFT : RIGHT) : offset < 0 ? UP : DOWN;
  const isStickingOut = Math.abs(offset) < TANK && Math.abs(offset) >= TANK - CELL / 2;
  setMove(bot, isStickingOut ? outwards : null, CELL / 2, false);
}

/** With nothing to aim at, it turns from a wall to the longest view. */
function wayToLook({ field }: State, me: Tank): Direction | null {
  let best: Direction | null = null;
  if (shotRange(field, me.x, me.y, me.facing, CELL) >= CELL) return best;
  let longest = TANK;
  for (const direction of DIRECTIONS) {
    const view = shotRange(field, xAfterTurn(me, direction), yAfterTurn(me, direction), direction, Infinity);
    if (view <= longest) continue;
    best = direction;
    longest = view;
  }
  return best;
}

/** Faces the way its target will come, and shoots away any cover between them. */
function holdPosition(bot: Bot, state: State, me: Tank): void {
  const { facing, target } = bot.goal;
  if (facing === null) return setMove(bot, wayToLook(state, me), 1, false);
  const stance = facingToFire(state, me, facing);
  if (stance !== me.facing) return setMove(bot, stance, 1, false);
  let gap = 0;
  for (const { tank, x, y } of bot.sightings) if (tank.id === target) gap = ahead(facing, x - me.x, y - me.y) - TANK;
  const digs =
    isGunFree(state, me) && shotRange(state.field, me.x, me.y, facing, gap) < gap && isSafeShot(state, me, facing);
  setMove(bot, null, 0, digs);
}
