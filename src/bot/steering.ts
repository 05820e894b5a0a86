import { DIRECTIONS, DX, DY, type Direction } from '../game/geometry.ts';
import { isGunFree } from '../game/guns.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { ahead, laneOf, roomAhead, shotRange, spotOf, strideOf, xAfterTurn, yAfterTurn } from './lines.ts';
import { setMove, type Bot, type Chart } from './mind.ts';
import { ARRIVED } from './paths.ts';
import { isSafeShot } from './restraint.ts';

const LOOK_AHEAD_CELLS = 5;
const DIG_FROM = 2 * CELL;

/** Drives on along the route, and shoots at what is in the way. */
export function followRoute(bot: Bot, { route }: Chart, state: State, me: Tank): void {
  const { field } = state;
  const spot = spotOf(field, me);
  if (route[spot] === ARRIVED) return holdPosition(bot, state, me);

  const direction = route[spot] as Direction;
  let cells = 1;
  while (cells < LOOK_AHEAD_CELLS && route[spot + cells * strideOf(field, direction)] === direction) cells += 1;
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  const endX = (laneOf(me.x, me.facing) + DX[direction] * cells) * CELL;
  const endY = (laneOf(me.y, me.facing) + DY[direction] * cells) * CELL;
  const length = ahead(direction, endX - x, endY - y);
  const near = Math.min(length, DIG_FROM);
  const digs =
    isGunFree(state, me) && roomAhead(field, x, y, direction, near) < near && isSafeShot(state, me, direction);
  setMove(bot, direction, length, digs);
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
  if (facing !== me.facing) return setMove(bot, facing, 1, false);
  let gap = 0;
  for (const { tank, x, y } of bot.sightings) if (tank.id === target) gap = ahead(facing, x - me.x, y - me.y) - TANK;
  const digs =
    isGunFree(state, me) && shotRange(state.field, me.x, me.y, facing, gap) < gap && isSafeShot(state, me, facing);
  setMove(bot, null, 0, digs);
}
