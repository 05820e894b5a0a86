import { DIRECTIONS, DX, DY, opposite, type Direction } from '../game/geometry.ts';
import { isGunFree } from '../game/guns.ts';
import { isOnIce } from '../game/ice.ts';
import { isClearOfTanks } from '../game/space.ts';
import type { Bullet, State, Tank } from '../game/state.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { shotSpeed } from './gun.ts';
import { ahead, aside, CANCEL_REACH, flightRange, HIT_REACH, roomAhead, xAfterTurn, yAfterTurn } from './lines.ts';
import { setMove, type Bot } from './mind.ts';
import { isSafeShot } from './restraint.ts';
import { isNoticed } from './senses.ts';
import { P } from './tune.ts';

const SAFE = Infinity;
const DODGE_LENGTH = 3 * CELL;
const SLIDE = 28 * PIXEL;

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
  if (canShootDown(state, me, threat)) {
    const towards = opposite(threat.direction);
    return setMove(bot, towards === me.facing && direction !== towards ? null : towards, 1, true);
  }

  let best: Direction | null = null;
  let bestScore = scoreEscape(bot, state, me, null) + 2;
  for (const escape of DIRECTIONS) {
    const score =
      scoreEscape(bot, state, me, escape) +
      (escape === me.heading ? 1 : 0) -
      (escape === opposite(me.facing) ? 0.5 : 0);
    if (score <= bestScore) continue;
    best = escape;
    bestScore = score;
  }
  setMove(bot, best, DODGE_LENGTH, bot.move.fire && (best ?? me.facing) === (direction ?? me.facing));
}

/** Higher is better: the ticks it would live, with a way across the line of fire ahead of one along it. */
function scoreEscape(bot: Bot, state: State, me: Tank, direction: Direction | null): number {
  let soonest = 1000;
  for (const bullet of state.bullets) {
    if (!isNoticed(bot, state, bullet)) continue;
    soonest = Math.min(soonest, ticksToHit(state, me, direction, DODGE_LENGTH, bullet, 2 * P.horizon));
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
  horizon = P.horizon,
): number {
  const facing = direction ?? me.facing;
  const x = xAfterTurn(me, facing);
  const y = yAfterTurn(me, facing);
  const gap = ahead(bullet.direction, x + TANK / 2 - bullet.x, y + TANK / 2 - bullet.y);
  const offset = aside(bullet.direction, x + TANK / 2 - bullet.x, y + TANK / 2 - bullet.y);
  const { speed } = state.rules.tanks[me.kind];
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
    const flight = Math.max(
      1,
      Math.min(bullet.speed * ticks, Math.max(bullet.speed * (ticks - 1), gap + along * driven - HIT_REACH)),
    );
    const isStopped = flightRange(state.field, bullet.x, bullet.y, bullet.direction, flight) < flight;
    return isStopped || ticks < me.shield || isCountered(state, me, bullet) ? SAFE : ticks;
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
  if (!isGunFree(state, me) || (me.stun > 0 && direction !== me.facing)) return false;
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  const dx = bullet.x - x - TANK / 2;
  const dy = bullet.y - y - TANK / 2;
  const gap = ahead(direction, dx, dy);
  if (gap <= 0 || Math.abs(aside(direction, dx, dy)) >= CANCEL_REACH || !isClearOfTanks(state, x, y, me)) return false;
  const speed = shotSpeed(state, me);
  return isSafeShot(state, me, direction, (gap * speed) / (speed + bullet.speed));
}
