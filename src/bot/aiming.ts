import { HIT_REACH } from '../game/combat/bullets.ts';
import {
  ahead,
  aside,
  DIRECTIONS,
  directionTo,
  DX,
  DY,
  isInCircle,
  opposite,
  type Direction,
} from '../game/geometry.ts';
import { isGunFree, shotSpeed } from '../game/combat/guns.ts';
import { specOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { NEAR_TANK } from '../game/upgrades/conditions.ts';
import { isGivingWay } from './giving-way.ts';
import { roomAhead, shotRange, xAfterTurn, yAfterTurn } from './lines.ts';
import { setMove, type Bot, type Sighting } from './bot-state.ts';
import { isSafeShot } from './friendly-fire.ts';
import { hasShotInFlight, isLocated, isWorthShooting } from './perception.ts';
import { canSteer } from './turn-limits.ts';

const MISS = Infinity;

/** A shot's length is its ticks in flight. These are the longest for which it will… */
const LONGEST = {
  /** …fire at its own target, from a standstill and on the way there, */
  waiting: 200,
  approaching: 55,
  /** …fire at any tank ahead, or turn on one, */
  ahead: 60,
  turning: 28,
  /** …turn before the gun is free, */
  reloading: 18,
  /** …stop to shoot, and stay between shots. */
  stopping: 18,
  staying: 30,
};
/** It keeps on a shot a little past those limits, rather than waver at their edge. */
const PERSISTENCE = 8;
/** Among several shots, in ticks: one that needs a turn is worse, one at a tank that faces us is better. */
const TURN_PENALTY = 10;
const FACING_US_BONUS = 10;
const CROSSING_MARGIN = PIXEL;

/** Takes on the tank it can hit soonest, if there is one. */
export function takeAim(bot: Bot, state: State, me: Tank): void {
  const mayTurn = canSteer(state, me) && !isInHurry(bot, state);
  const bulletSpeed = shotSpeed(state, me);
  let best: Direction | null = null;
  let bestScore = MISS;
  let bestFlight = MISS;
  for (const target of bot.sightings) {
    if (!isLocated(target) || isClosingOnDome(bot, me, target)) continue;
    for (let direction = 0 as Direction; direction < DIRECTIONS.length; direction++) {
      const isTurn = direction !== me.facing;
      if (isTurn && !mayTurn) continue;
      const flight = ticksToStrike(bot, state, me, target, direction, bulletSpeed);
      if (flight === MISS) continue;
      const score =
        flight + (isTurn ? TURN_PENALTY : 0) - (target.facing === opposite(direction) ? FACING_US_BONUS : 0);
      if (score >= bestScore || !isWorthShooting(bot, state, target.tank, direction)) continue;
      if (!isSafeShot(state, me, direction, surelyStopsBy(state, me, target.tank, direction))) continue;
      best = direction;
      bestScore = score;
      bestFlight = flight;
    }
  }
  bot.aiming = best === null ? 0 : bot.aiming + 1;
  if (best !== null) engage(bot, state, me, best, bestFlight);
}

/** It drives on into a domed elite's ring rather than stop outside, unless that gun is on it. */
const isClosingOnDome = (bot: Bot, me: Tank, target: Sighting) =>
  target.tank.elite?.trait === 'domed' &&
  bot.move.direction !== null &&
  !isInCircle(me, target, NEAR_TANK) &&
  target.facing !== directionTo(target, me);

/** It stops for no shot, and turns for none. */
const isInHurry = (bot: Bot, state: State) => bot.fleeing || isGivingWay(bot, state);

function engage(bot: Bot, state: State, me: Tank, direction: Direction, flight: number): void {
  const { move } = bot;
  const isReady = bot.aiming > bot.profile.hesitation;
  const fire = isReady && isGunFree(state, me);
  if (isInHurry(bot, state)) move.fire ||= fire && (move.direction ?? direction) === direction;
  else if (direction !== me.facing) {
    if (fire || (isReady && flight <= LONGEST.reloading)) setMove(bot, direction, 1, fire);
  } else if (flight <= LONGEST.stopping) setMove(bot, null, 0, fire);
  else if (move.direction === direction) move.fire ||= fire;
  else setMove(bot, !fire && flight > LONGEST.staying ? direction : null, CELL, fire);
}

function longestShot(bot: Bot, me: Tank, target: Sighting, direction: Direction): number {
  const isAhead = direction === me.facing;
  const slack = isAhead && bot.aiming > 0 ? PERSISTENCE : 0;
  if (target.tank.id !== bot.goal.target) return slack + (isAhead ? LONGEST.ahead : LONGEST.turning);
  return slack + (bot.move.direction === null ? LONGEST.waiting : LONGEST.approaching);
}

/** How long a shot fired now would fly before it hit a tank that keeps its course, or `MISS`. */
function ticksToStrike(
  bot: Bot,
  state: State,
  me: Tank,
  target: Sighting,
  direction: Direction,
  bulletSpeed: number,
): number {
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  const gap = ahead(direction, target.x - x, target.y - y);
  if (gap <= 0) return MISS;
  const { facing, tank } = target;
  const speed = bot.profile.leadsShots ? target.speed : 0;
  const closing = Math.max(1, bulletSpeed - speed * ahead(direction, DX[facing], DY[facing]));
  const ticks = Math.max(0, gap - TANK / 2 - HIT_REACH) / closing;
  const offset = aside(direction, target.x - x, target.y - y);
  if (Math.abs(offset) >= HIT_REACH + speed * ticks) return MISS;
  if (ticks > longestShot(bot, me, target, direction) || ticks + 1 < tank.appearing + tank.shield) return MISS;

  const drift = aside(direction, DX[facing], DY[facing]);
  const driven = drift === 0 ? 0 : roomAhead(state.field, target.x, target.y, facing, speed * ticks);
  if (Math.abs(offset + drift * driven) >= HIT_REACH - (drift === 0 ? 0 : CROSSING_MARGIN)) return MISS;
  const length = ticks * bulletSpeed + 1;
  return shotRange(state.field, x, y, direction, length) < length ? MISS : ticks;
}

/** How far a shot flies at most, if the tank is too close to get out of its way; otherwise without end. */
function surelyStopsBy(state: State, me: Tank, tank: Tank, direction: Direction): number {
  const dx = tank.x - xAfterTurn(me, direction);
  const dy = tank.y - yAfterTurn(me, direction);
  const gap = ahead(direction, dx, dy);
  // An earlier shot may destroy the tank, and let this one through.
  if (gap <= 0 || hasShotInFlight(state, me)) return Infinity;
  const bulletSpeed = shotSpeed(state, me);
  const speed = state.frozen * bulletSpeed > gap ? 0 : specOf(state, tank).speed;
  const ticks = 1 + Math.max(0, gap - TANK / 2 - HIT_REACH) / Math.max(1, bulletSpeed - speed);
  return Math.abs(aside(direction, dx, dy)) + speed * ticks < HIT_REACH ? ticks * bulletSpeed : Infinity;
}
