import { BOSS_REACH } from '../game/bosses/body.ts';
import { SURFACE_BLAST } from '../game/bosses/moves.ts';
import { isMarked, PATCH_REACH } from '../game/bosses/patches.ts';
import { HIT_REACH } from '../game/combat/bullets.ts';
import { isGunFree } from '../game/combat/guns.ts';
import { MINE_REACH } from '../game/combat/hazards.ts';
import { endOfShot } from '../game/combat/line-of-fire.ts';
import { SAPPER_BLAST } from '../game/enemies/explosives.ts';
import {
  ahead,
  aside,
  centreOf,
  clamp,
  DIRECTIONS,
  isInCircle,
  isWithin,
  moved,
  type Point,
} from '../game/geometry.ts';
import { isOnIce, SLIDE } from '../game/movement/ice.ts';
import { areAllies } from '../game/queries.ts';
import type { Hazard, State, Tank } from '../game/state.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { SPIKE_WARNING } from '../game/upgrades/data/traits.ts';
import { spikeProgress } from '../game/upgrades/effects/elites.ts';
import { setMove, type Bot, type Danger } from './bot-state.ts';
import { isSafeShot } from './friendly-fire.ts';
import { shotRange, xAfterTurn, yAfterTurn } from './lines.ts';
import { isOverlooked } from './perception.ts';

// What the field shows of attacks to come, as places to keep out of.

const MARGIN = 2 * PIXEL;
const SPIKE_LOOKAHEAD = 12 * CELL;
const MINE_SHOT_RANGE = 6 * CELL;

/** Lists the signals that have shown for as long as the bot takes to react. */
export function findDangers(bot: Bot, state: State): void {
  const dangers: Danger[] = [];
  for (const hazard of state.hazards) if (isFeared(bot, state, hazard)) dangers.push(dangerOfHazard(hazard));
  for (const patch of state.patches) {
    const isNoticed = isMarked(state, patch) && state.tick - patch.marked >= bot.profile.reaction;
    if (isNoticed) dangers.push(lane(centreOf(patch), centreOf(patch), PATCH_REACH));
  }
  for (const { tank, signalled } of bot.sightings) {
    const danger = signalled >= bot.profile.reaction && dangerOfAction(state, tank);
    if (danger) dangers.push(danger);
    if (tank.elite?.trait === 'spiked') dangers.push(...dangersOfSpikes(bot, state, tank));
  }
  if (bot.fleeing && dangers.length > bot.dangers.length) bot.planAt = 0;
  bot.dangers = dangers;
}

function isFeared(bot: Bot, state: State, hazard: Hazard): boolean {
  if (!hazard.harmsAll && areAllies(state, bot.seat, hazard.seat)) return false;
  if (hazard.seat === bot.seat) return true;
  return hazard.age >= bot.profile.reaction && !(hazard.kind === 'mine' && isOverlooked(bot, hazard));
}

const circle = (at: Point, reach: number): Danger => ({
  from: at,
  to: at,
  reach,
  isRound: true,
  mustLeave: true,
  lasts: false,
});
const lane = (from: Point, to: Point, reach: number, mustLeave = true): Danger => ({
  from,
  to,
  reach,
  isRound: false,
  mustLeave,
  lasts: false,
});

function dangerOfHazard(hazard: Hazard): Danger {
  const danger = hazard.kind === 'mine' ? lane(hazard, hazard, MINE_REACH) : circle(hazard, hazard.radius);
  danger.lasts = hazard.kind === 'mine' || hazard.kind === 'fire';
  return danger;
}

/** The four ways in which a spiked elite is about to fire, and then the ways of its shots. */
function dangersOfSpikes(bot: Bot, state: State, tank: Tank): Danger[] {
  if ((spikeProgress(state, tank) ?? 0) * SPIKE_WARNING > bot.profile.reaction) {
    return DIRECTIONS.map((way) => lane(centreOf(tank), endOfShot(state, tank, way), HIT_REACH));
  }
  return state.bullets
    .filter(({ eliteId, cause, burst }) => eliteId === tank.id && cause === 'spiked' && burst === 0)
    .map((shot) => lane(shot, moved(shot, shot.direction, SPIKE_LOOKAHEAD), HIT_REACH));
}

function dangerOfAction(state: State, tank: Tank): Danger | undefined {
  const centre = centreOf(tank);
  const muzzle = moved(centre, tank.facing, CELL + HIT_REACH);
  switch (tank.action) {
    case 'aim':
      return lane(muzzle, endOfShot(state, tank, tank.facing), HIT_REACH, tank.parentId !== 0);
    case 'snipe':
      return lane(muzzle, tank.target!, HIT_REACH);
    case 'fuse':
      return circle(centre, SAPPER_BLAST);
    case 'surface':
      return circle(centre, SURFACE_BLAST);
    case 'aimCharge':
    case 'charge':
    case 'aimSlide':
    case 'slide':
      return lane(centre, centreOf(tank.target!), BOSS_REACH);
    default:
      return undefined;
  }
}

/** Whether a tank with this corner is in it. A lane runs along an axis or a diagonal. */
export function isInDanger({ from, to, reach, isRound }: Danger, corner: Point, slack = 0): boolean {
  const centre = centreOf(corner);
  if (isRound) return isInCircle(centre, from, reach + MARGIN + slack);
  const dx = Math.sign(to.x - from.x);
  const dy = Math.sign(to.y - from.y);
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = clamp((dx * (centre.x - from.x) + dy * (centre.y - from.y)) / (dx * dx + dy * dy || 1), 0, length);
  return isWithin(centre, { x: from.x + dx * along, y: from.y + dy * along }, reach + MARGIN + slack);
}

export const mustFlee = (bot: Bot, me: Tank) =>
  bot.dangers.some((danger) => danger.mustLeave && isInDanger(danger, me));

/** Shoots a mine that lies in the way, and stops short of any danger that it is not already in. */
export function stopShortOfDanger(bot: Bot, state: State, me: Tank): void {
  const { direction, length, fire } = bot.move;
  if (direction === null || bot.dangers.length === 0) return;
  const place = { x: xAfterTurn(me, direction), y: yAfterTurn(me, direction) };
  const centre = centreOf(place);

  for (const mine of state.hazards) {
    if (mine.kind !== 'mine' || areAllies(state, me.seat, mine.seat) || mine.age < bot.profile.reaction) continue;
    const gap = ahead(direction, mine.x - centre.x, mine.y - centre.y);
    const isInLane = Math.abs(aside(direction, mine.x - centre.x, mine.y - centre.y)) < MINE_REACH;
    if (!isInLane || gap <= mine.radius || gap > MINE_SHOT_RANGE) continue;
    if (shotRange(state.field, place.x, place.y, direction, gap) < gap - TANK) continue;
    const waits = direction === me.facing && gap < mine.radius + CELL;
    return setMove(
      bot,
      waits ? null : direction,
      length,
      isGunFree(state, me) && isSafeShot(state, me, direction, gap),
    );
  }

  const next = moved(place, direction, Math.min(length, PIXEL + (isOnIce(state, me) ? SLIDE : 0)));
  const wouldEnter = bot.dangers.some((danger) => !isInDanger(danger, me) && isInDanger(danger, next));
  if (wouldEnter && !bot.fleeing) setMove(bot, null, 0, fire && direction === me.facing);
}
