import { DIRECTIONS, DX, DY, opposite, type Direction } from '../game/geometry.ts';
import { isGunFree } from '../game/guns.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { shotSpeed } from './gun.ts';
import { ahead, aside, HIT_REACH, roomAhead, shotRange, xAfterTurn, yAfterTurn } from './lines.ts';
import { setMove, type Bot, type Sighting } from './mind.ts';
import { isSafeShot } from './restraint.ts';
import { isLocated } from './senses.ts';
import { P } from './tune.ts';

const MISS = Infinity;

/** Turns on the tank it can hit soonest, if there is one. Returns whether there was. */
export function takeAim(bot: Bot, state: State, me: Tank): boolean {
  const isLoaded = isGunFree(state, me);
  let best: Direction | null = null;
  let bestScore = MISS;
  let bestFlight = 0;
  for (const sighting of bot.sightings) {
    if (!isLocated(sighting)) continue;
    const isTarget = sighting.tank.id === bot.goal.target;
    for (const direction of DIRECTIONS) {
      const isFacing = direction === me.facing;
      if (!isFacing && me.stun > 0) continue;
      const limit = isTarget
        ? bot.move.direction === null
          ? 200
          : P.targetFlight
        : isFacing
          ? P.faceFlight
          : P.turnFlight;
      const flight = ticksToStrike(bot, state, me, sighting, direction, limit);
      const score = flight + (isFacing ? 0 : P.turnScore) - (sighting.facing === opposite(direction) ? P.facingMe : 0);
      if (score >= bestScore || !isSafeShot(state, me, direction, surelyStopsBy(state, me, sighting, direction)))
        continue;
      best = direction;
      bestScore = score;
      bestFlight = flight;
    }
  }
  bot.aiming = best === null ? 0 : bot.aiming + 1;
  if (best === null) return false;
  const isReady = bot.aiming > bot.talent.hesitation;
  if (best !== me.facing) {
    if (!isReady || (!isLoaded && bestFlight > P.unloadedTurn)) return false;
    setMove(bot, best, 1, isLoaded);
  } else if (bestFlight > P.holdFlight) {
    if (isLoaded && isReady) setMove(bot, bot.move.direction === best ? best : null, bot.move.length, true);
    else if (bot.move.direction !== best) setMove(bot, bestFlight > P.pressOn ? best : null, CELL, false);
  } else setMove(bot, null, 0, isLoaded && isReady);
  return true;
}

/** How long a shot fired now would fly before it hit a tank that keeps its course, or `MISS`. */
function ticksToStrike(
  bot: Bot,
  state: State,
  me: Tank,
  target: Sighting,
  direction: Direction,
  limit: number,
): number {
  const x = xAfterTurn(me, direction);
  const y = yAfterTurn(me, direction);
  const gap = ahead(direction, target.x - x, target.y - y);
  if (gap <= 0) return MISS;
  const { facing } = target;
  const speed = bot.talent.leadsShots ? target.speed : 0;
  const bulletSpeed = shotSpeed(state, me);
  const closing = Math.max(1, bulletSpeed - speed * ahead(direction, DX[facing], DY[facing]));
  const ticks = Math.max(0, gap - TANK / 2 - HIT_REACH) / closing;
  if (ticks > limit || ticks + 1 < target.tank.appearing + target.tank.shield) return MISS;

  const offset = aside(direction, target.x - x, target.y - y);
  if (Math.abs(offset) >= HIT_REACH + speed * ticks) return MISS;
  const drift = aside(direction, DX[facing], DY[facing]);
  const driven = drift === 0 ? 0 : roomAhead(state.field, target.x, target.y, facing, speed * ticks);
  if (Math.abs(offset + drift * driven) >= HIT_REACH - (drift === 0 ? 0 : P.margin)) return MISS;
  const flight = ticks * bulletSpeed + 1;
  return shotRange(state.field, x, y, direction, flight) < flight ? MISS : ticks;
}

/** How far a shot flies at most, if the tank is too close to get out of its way; otherwise without end. */
function surelyStopsBy(state: State, me: Tank, { tank }: Sighting, direction: Direction): number {
  const dx = tank.x - xAfterTurn(me, direction);
  const dy = tank.y - yAfterTurn(me, direction);
  const bulletSpeed = shotSpeed(state, me);
  const speed = state.frozen > CELL ? 0 : state.rules.tanks[tank.kind].speed;
  const ticks = 1 + Math.max(0, ahead(direction, dx, dy) - TANK / 2 - HIT_REACH) / Math.max(1, bulletSpeed - speed);
  const farthest = Math.abs(aside(direction, dx, dy)) + speed * ticks;
  // A turn snaps it to the nearest lane, which is still in reach as long as it has not left the next one.
  const isDoomed = state.bullets.some((bullet) => bullet.tankId === me.id && bullet.burst === 0);
  return farthest < HIT_REACH && !isDoomed && ahead(direction, dx, dy) > 0 ? ticks * bulletSpeed : Infinity;
}
