import { DX, DY, type Direction } from '../game/geometry.ts';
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

/** Faces the way its target will come, and shoots away any cover between them. */
function holdPosition(bot: Bot, state: State, me: Tank): void {
  const { facing, target } = bot.goal;
  if (facing === null) return setMove(bot, null, 0, false);
  if (facing !== me.facing) return setMove(bot, facing, 1, false);
  const sighting = bot.sightings.find(({ tank }) => tank.id === target);
  const gap = sighting ? ahead(facing, sighting.x - me.x, sighting.y - me.y) - TANK : 0;
  const digs =
    isGunFree(state, me) && shotRange(state.field, me.x, me.y, facing, gap) < gap && isSafeShot(state, me, facing);
  setMove(bot, null, 0, digs);
}
