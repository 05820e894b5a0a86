import { isUnarmed } from '../game/combat/guns.ts';
import { bodyOf, isImmune } from '../game/combat/protection.ts';
import {
  ahead,
  aside,
  centreOf,
  DIRECTIONS,
  isInCircle,
  moved,
  overlaps,
  type Direction,
  type Point,
} from '../game/geometry.ts';
import { dashSpecOf } from '../game/movement/dash-spec.ts';
import { canCrush, canDash } from '../game/movement/dash.ts';
import { isInPlay, isWingman, specOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { setMove, type Bot, type Sighting } from './bot-state.ts';
import { isInDanger } from './dangers.ts';
import { DODGE_LENGTH, ticksToLive } from './dodging.ts';
import { xAfterTurn, yAfterTurn } from './lines.ts';
import { isLocated } from './perception.ts';
import { hasJustTurned } from './turn-limits.ts';

/** It dashes when a hit that it cannot drive away from is this near. */
const PANIC_TICKS = 10;
const STEP = CELL / 2;
/** A chance that it misses stays missed for about this long. */
const CHANCE_TICKS = 40;

/** Whether to dash now: out of a hit that no driving avoids, or into a tank that it would finish. It may turn for the first. */
export function wantsDash(bot: Bot, state: State, me: Tank): boolean {
  if (!canDash(state, me) || state.seats[me.seat]!.dash.held || missesChance(bot, state)) return false;
  const intended = bot.move.direction ?? me.facing;
  if (isUnarmed(state, me) && rams(bot, state, me)) return true;
  const isCornered = isAboutToBeHit(bot, state, me);
  if (!isCornered && !(bot.profile.dashesToFinish && wouldFinish(bot, state, me, intended))) return false;

  const ways = isCornered && !hasJustTurned(bot, state) ? [intended, ...DIRECTIONS] : [intended];
  const safeWay = ways.find((way) => isSafePlace(bot, landing(bot, state, me, way)));
  if (safeWay === undefined) return isCornered;
  setMove(bot, safeWay, DODGE_LENGTH, bot.move.fire && safeWay === intended);
  return true;
}

const missesChance = ({ seat, profile }: Bot, { tick }: State) =>
  (Math.imul(Math.floor(tick / CHANCE_TICKS) + 99 * seat, 0x9e3779b1) >>> 16) % profile.missesDash === 0;

function isAboutToBeHit(bot: Bot, state: State, me: Tank): boolean {
  if (me.shield > PANIC_TICKS) return false;
  if (ticksToLive(bot, state, me, bot.move.direction) <= PANIC_TICKS) return true;
  return (
    bot.fleeing &&
    state.hazards.some(
      (hazard) =>
        hazard.lifetime - hazard.age <= PANIC_TICKS &&
        bot.dangers.some(({ from }) => from === hazard) &&
        isInCircle(centreOf(me), hazard, hazard.radius),
    )
  );
}

/** Where the tank's corner would come to rest, as far as the bot can tell. */
function landing(bot: Bot, state: State, me: Tank, way: Direction): Point {
  const { length, hits } = dashSpecOf(state, me.seat);
  let place = { x: xAfterTurn(me, way), y: yAfterTurn(me, way) };
  for (let gone = STEP; gone <= length; gone += STEP) {
    const next = moved(place, way, STEP);
    const isBlocked = bot.sightings.some((rival) => overlaps(rival, next) && rival.tank.hitsLeft > hits);
    if (isBlocked || !canCrush(state, me, next)) break;
    place = next;
  }
  return place;
}

const isSafePlace = ({ dangers }: Bot, corner: Point) => !dangers.some((danger) => isInDanger(danger, corner));

/** With no gun, it turns on whatever a dash would strike. */
function rams(bot: Bot, state: State, me: Tank): boolean {
  const { length, radius } = dashSpecOf(state, me.seat);
  const isPrey = (rival: Sighting) =>
    isInCircle(rival, me, length + radius) &&
    isLocated(rival) &&
    isInPlay(rival.tank) &&
    rival.tank.shield === 0 &&
    !isImmune(state, bodyOf(state, rival.tank), null);
  const prey = bot.sightings.filter(isPrey);
  if (prey.length === 0) return false;
  const way = (hasJustTurned(bot, state) ? [me.facing] : [me.facing, ...DIRECTIONS]).find((each) => {
    const end = landing(bot, state, me, each);
    const isStruck = (rival: Sighting) =>
      isInCircle(rival, end, radius - STEP / 2) ||
      (ahead(each, rival.x - me.x, rival.y - me.y) > 0 &&
        ahead(each, rival.x - end.x, rival.y - end.y) <= TANK + STEP &&
        Math.abs(aside(each, rival.x - end.x, rival.y - end.y)) < TANK - STEP);
    return prey.some(isStruck) && isSafePlace(bot, end);
  });
  if (way !== undefined) setMove(bot, way, DODGE_LENGTH, false);
  return way !== undefined;
}

/** A wingman only stuns, so it would never get its charge back. */
function wouldFinish(bot: Bot, state: State, me: Tank, way: Direction): boolean {
  if (isWingman(state, me.seat) && state.rules.wingmanStun > 0) return false;
  const { length, hits, radius } = dashSpecOf(state, me.seat);
  const isPrey = (rival: Sighting) =>
    isInCircle(rival, me, length + radius) &&
    isLocated(rival) &&
    isInPlay(rival.tank) &&
    rival.tank.hitsLeft <= hits &&
    rival.tank.shield === 0 &&
    !specOf(state, rival.tank).sturdy &&
    !isImmune(state, rival.tank, null);
  const prey = bot.sightings.filter(isPrey);
  if (prey.length === 0) return false;
  const end = landing(bot, state, me, way);
  // It allows for the prey's driving on meanwhile.
  return prey.some((rival) => isInCircle(rival, end, Math.max(radius - STEP, TANK + 1)));
}
