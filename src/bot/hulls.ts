// What a player knows of a tank whose gun points elsewhere than ahead, or that has none.
import { gunFacing, isUnarmed } from '../game/combat/guns.ts';
import { opposite, type Direction } from '../game/geometry.ts';
import { buildOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { takeAim } from './aiming.ts';
import { setMove, type Bot } from './bot-state.ts';

const RAMMING_CELLS = 4;
const DRONE_CELLS = 6;

/** From how many cells off it attacks, if its weapon is not a gun. */
export function shortRangeOf(state: State, me: Tank): number | undefined {
  if (isUnarmed(state, me)) return RAMMING_CELLS;
  return buildOf(state, me).gunPower < 0 ? DRONE_CELLS : undefined;
}

/** The way to face, for the gun to point this way. With guns on both sides, no turn may be needed. */
export function facingToFire(state: State, me: Tank, way: Direction): Direction {
  const { gunTurns, rear } = buildOf(state, me);
  const facing = ((way + 4 - gunTurns) % 4) as Direction;
  return gunTurns > 0 && rear > 0 && facing === opposite(me.facing) ? me.facing : facing;
}

/** Aims as if the tank faced the way of its gun, and then turns that move back. */
export function aimGun(bot: Bot, state: State, me: Tank): void {
  if (isUnarmed(state, me)) return;
  const facing = gunFacing(state, me);
  if (facing === me.facing) return takeAim(bot, state, me);

  const route = { ...bot.move };
  setMove(bot, null, 0, false);
  takeAim(bot, state, { ...me, facing });
  const { direction, fire } = bot.move;
  if (bot.aiming === 0) return void Object.assign(bot.move, route);
  const wanted = facingToFire(state, me, direction ?? facing);
  if (wanted !== me.facing) setMove(bot, wanted, 1, fire);
  else if (route.direction === me.facing && !fire) Object.assign(bot.move, route);
  else setMove(bot, null, 0, fire);
}
