import { CANCEL_REACH, HIT_REACH } from '../game/combat/bullets.ts';
import { flightRange } from '../game/combat/line-of-fire.ts';
import { ahead, aside, DIRECTIONS, DX, DY, opposite, type Direction } from '../game/geometry.ts';
import { gunFacing, isGunFree, shotSpeed } from '../game/combat/guns.ts';
import { isOnIce, SLIDE } from '../game/movement/ice.ts';
import { isClearOfTanks } from '../game/movement/space.ts';
import { specOf } from '../game/queries.ts';
import type { Bullet, State, Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { roomAhead, xAfterTurn, yAfterTurn } from './lines.ts';
import { setMove, type Bot } from './bot-state.ts';
import { isSafeShot } from './friendly-fire.ts';
import { isNoticed } from './perception.ts';
import { canSteer, hasJustTurned } from './turn-limits.ts';

/** A bullet is minded when it is this close to hitting. A way out must hold for twice as long. */
const HORIZON_TICKS = 34;
const SAFE = 1000;
export const DODGE_LENGTH = 3 * CELL;

/** Overrules a move that would end in a bullet: shoots the bullet down, waits for it or gets out of its way. */
export function avoidBullets(bot: Bot, state: State, me: Tank): void {
  const { direction, length } = bot.move;
  let threat: Bullet | undefined;
  let soonest = SAFE;
  for (const bullet of state.bullets) {
    if (!isNoticed(bot, state, bullet)) continue;
    const ticks = ticksToHit(state, me, direction, length, bullet);
    if (ticks >= soonest) continue;
    soonest = ticks;
    threat = bullet;
  }
  if (!threat) return;
  const mayTurn = canSteer(state, me) && !hasJustTurned(bot, state);
  if ((mayTurn || threat.direction === opposite(me.facing)) && canShootDown(state, me, threat)) {
    const towards = opposite(threat.direction);
    return setMove(bot, towards === me.facing && direction !== towards ? null : towards, 1, true);
  }

  dodge(bot, state, me, mayTurn);
}

/** Of equally safe ways it prefers standing, then driving on, and reversing least. */
function dodge(bot: Bot, state: State, me: Tank, mayTurn: boolean): void {
  const { direction, fire } = bot.move;
  let best: Direction | null = null;
  let bestScore = ticksToLive(bot, state, me, null) + 2;
  for (const escape of DIRECTIONS) {
    if (!mayTurn && escape !== me.facing) continue;
    const score =
      ticksToLive(bot, state, me, escape) +
      (escape === me.heading ? 1 : 0) -
      (escape === opposite(me.facing) ? 0.5 : 0);
    if (score <= bestScore) continue;
    best = escape;
    bestScore = score;
  }
  setMove(bot, best, DODGE_LENGTH, fire && (best ?? me.facing) === (direction ?? me.facing));
}

/** Until a bullet that it has noticed hits, if it dodges this way. */
export function ticksToLive(bot: Bot, state: State, me: Tank, direction: Direction | null): number {
  let soonest = SAFE;
  for (const bullet of state.bullets) {
    if (!isNoticed(bot, state, bullet)) continue;
    soonest = Math.min(soonest, ticksToHit(state, me, direction, DODGE_LENGTH, bullet, 2 * HORIZON_TICKS));
  }
  return soonest;
}

/** When the bullet would hit a tank that drives `length` this way, or lets go, and then stands; or `SAFE`. */
function ticksToHit(
  state: State,
  me: Tank,
  direction: Direction | null,
  length: number,
  bullet: Bullet,
  horizon = HORIZON_TICKS,
): number {
  const facing = direction ?? me.facing;
  const x = xAfterTurn(me, facing);
  const y = yAfterTurn(me, facing);
  const gap = ahead(bullet.direction, x + TANK / 2 - bullet.x, y + TANK / 2 - bullet.y);
  const offset = aside(bullet.direction, x + TANK / 2 - bullet.x, y + TANK / 2 - bullet.y);
  const { speed } = specOf(state, me);
  if (gap < -HIT_REACH || Math.abs(offset) >= HIT_REACH + speed * horizon) return SAFE;

  const wanted =
    direction !== null ? length : me.heading !== null && me.moving && isOnIce(state, me) ? SLIDE : me.slide;
  const room = me.stun > 0 ? 0 : freeRun(state, me, x, y, facing, wanted);
  const along = ahead(bullet.direction, DX[facing], DY[facing]);
  const across = aside(bullet.direction, DX[facing], DY[facing]);
  for (let ticks = 1; ticks <= horizon; ticks++) {
    const driven = Math.min(room, speed * ticks);
    const left = gap + along * driven - bullet.speed * ticks;
    if (left + bullet.speed <= -HIT_REACH) break;
    if (left >= HIT_REACH || Math.abs(offset + across * driven) >= HIT_REACH) continue;
    const flight = Math.max(1, bullet.speed * (ticks - 1), gap + along * driven - HIT_REACH);
    const isStopped = flightRange(state.field, bullet.x, bullet.y, bullet.direction, flight) < flight;
    const glances = specOf(state, me).frontShield && bullet.direction === opposite(facing);
    return isStopped || glances || ticks < me.shield || isCountered(state, me, bullet) ? SAFE : ticks;
  }
  return SAFE;
}

function freeRun(state: State, me: Tank, x: number, y: number, direction: Direction, limit: number): number {
  const room = roomAhead(state.field, x, y, direction, limit);
  for (let run = 0; run < room; run += CELL / 2) {
    const reach = Math.min(room, run + CELL / 2);
    if (!isClearOfTanks(state, x + DX[direction] * reach, y + DY[direction] * reach, me)) return run;
  }
  return room;
}

/** Whether one of our bullets is already on its way to meet this one. */
function isCountered(state: State, me: Tank, bullet: Bullet): boolean {
  for (const own of state.bullets) {
    if (own.tankId !== me.id || own.burst > 0 || own.direction !== opposite(bullet.direction)) continue;
    const dx = bullet.x - own.x;
    const dy = bullet.y - own.y;
    if (ahead(own.direction, dx, dy) > 0 && Math.abs(aside(own.direction, dx, dy)) < CANCEL_REACH) return true;
  }
  return false;
}

function canShootDown(state: State, me: Tank, bullet: Bullet): boolean {
  const direction = opposite(bullet.direction);
  if (!isGunFree(state, me) || gunFacing(state, me) !== me.facing) return false;
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  const dx = bullet.x - x - TANK / 2;
  const dy = bullet.y - y - TANK / 2;
  const gap = ahead(direction, dx, dy);
  if (gap <= 0 || Math.abs(aside(direction, dx, dy)) >= CANCEL_REACH || !isClearOfTanks(state, x, y, me)) return false;
  const speed = shotSpeed(state, me);
  return isSafeShot(state, me, direction, (gap * speed) / (speed + bullet.speed));
}
