import { HIT_REACH } from '../game/combat/bullets.ts';
import { gunFacing, isGunFree } from '../game/combat/guns.ts';
import { ahead, aside, directionTo, distance } from '../game/geometry.ts';
import { buildOf, isUpgraded } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { SEEKING_REACH } from '../game/upgrades/shots.ts';
import type { Bot, Sighting } from './bot-state.ts';
import { isSafeShot } from './friendly-fire.ts';
import { shotRange } from './lines.ts';
import { isLocated, isWorthShooting } from './perception.ts';

const OPPORTUNITY_RANGE = 12 * CELL;
const RAMMING_RANGE = TANK + 2 * CELL;

const hasRam = (state: State, me: Tank) => buildOf(state, me).devices.some(({ does }) => does === 'ram');

export const crushesBrick = (state: State, me: Tank) =>
  hasRam(state, me) || buildOf(state, me).devices.some(({ does }) => does === 'dig');

export const isAggressive = (bot: Bot, state: State) => bot.profile.aggressive && isUpgraded(state, bot.seat);

/** Takes the chances that its upgrades give it and plain aiming would pass up. It never turns for one. */
export function useUpgrades(bot: Bot, state: State, me: Tank): void {
  const { move } = bot;
  if (!isUpgraded(state, me.seat) || (move.direction ?? me.facing) !== me.facing) return;
  move.fire ||= isAggressive(bot, state) && isSafeShot(state, me, me.facing);
  for (const target of bot.sightings) {
    if (!isLocated(target) || distance(me, target) > OPPORTUNITY_RANGE) continue;
    if (!isWorthShooting(bot, state, target.tank, null)) continue;
    move.fire ||= isGunFree(state, me) && mightStrike(state, me, target) && isSafeShot(state, me, me.facing);
    if (!bot.fleeing && isInRammingRange(me, target) && hasRam(state, me)) {
      move.direction = me.facing;
      move.length = CELL;
    }
  }
}

function isInRammingRange({ x, y, facing }: Tank, target: Sighting): boolean {
  const gap = ahead(facing, target.x - x, target.y - y);
  return gap > 0 && gap <= RAMMING_RANGE && Math.abs(aside(facing, target.x - x, target.y - y)) < TANK;
}

/** By a side or rear gun, an outer barrel, or a shot that drills, seeks or bounces. */
function mightStrike(state: State, me: Tank, target: Sighting): boolean {
  const { front, sides, rear, drills, seeks, bounces } = buildOf(state, me);
  const [dx, dy] = [target.x - me.x, target.y - me.y];
  const isPassed = ahead(me.facing, dx, dy) > 0 && Math.abs(aside(me.facing, dx, dy)) < SEEKING_REACH;
  if (isPassed && (seeks || bounces)) return true;

  const way = directionTo(me, target);
  const barrels = [1 + front, sides, rear, sides][(way - gunFacing(state, me) + 4) % 4]!;
  // Aiming has dealt with a plain gun.
  if (barrels === 0 || (way === gunFacing(state, me) && !front && !drills)) return false;
  if (Math.abs(aside(way, dx, dy)) >= HIT_REACH + (barrels > 1 ? CELL / 2 : 0)) return false;
  const gap = ahead(way, dx, dy) - TANK;
  return drills > 0 || shotRange(state.field, me.x, me.y, way, gap) >= gap;
}
