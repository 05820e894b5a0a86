import { ahead, aside, distance, type Direction, type Point } from '../game/geometry.ts';
import { isWingman } from '../game/queries.ts';
import { oneIn, randomBelow } from '../game/random.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { blockedTeamMate, isAfterBase } from './arena.ts';
import type { Bot } from './bot-state.ts';
import { partnerOf } from './perception.ts';

const GIVE_WAY_TICKS = 50;
/** Rivals can shoot down each other's bullets for ever. After this long, each tick has a chance of its giving way. */
const PATIENCE_TICKS = 110;
const GIVE_WAY_ODDS = 40;
/** How far along a lane a tank is taken to be waiting for a shot. */
const WAITING_RANGE = 12 * CELL;

export const isGivingWay = (bot: Bot, state: State) => state.tick < bot.leaving.until;

/** Decides to leave a lane: one that its partner is driving or needs to shoot down, or one where an Arena duel is going nowhere. */
export function considerGivingWay(bot: Bot, state: State, me: Tank): void {
  if (isGivingWay(bot, state)) return;
  const partner = partnerOf(state, me) ?? blockedTeamMate(state, me);
  if (partner && partner.heading !== null && isAhead(partner, partner.heading, me, TANK + CELL)) {
    // Two bots would step aside together for ever, so a wingman gets the first chance to.
    const partnerYields = state.setup.seats[partner.seat]!.wingman;
    if (!partnerYields || oneIn(bot, GIVE_WAY_ODDS)) leaveLane(bot, state, partner, partner.heading);
  } else if (partner && isWingman(state, me.seat) && isBlockingShot(bot, partner, me)) {
    leaveLane(bot, state, partner, partner.facing);
  } else if (state.rules.freeForAll && !isAfterBase(bot, state) && isStalemate(bot, state, me)) {
    leaveLane(bot, state, me, me.facing);
  }
}

function isStalemate(bot: Bot, state: State, me: Tank): boolean {
  const { camp } = bot;
  if (distance(camp, me) > 2 * TANK) {
    camp.x = me.x;
    camp.y = me.y;
    camp.since = state.tick;
  }
  return state.tick > camp.since + PATIENCE_TICKS && oneIn(bot, GIVE_WAY_ODDS);
}

function isAhead(from: Point, direction: Direction, { x, y }: Point, within: number): boolean {
  const gap = ahead(direction, x - from.x, y - from.y);
  return gap > 0 && gap < within && Math.abs(aside(direction, x - from.x, y - from.y)) < TANK;
}

/** A wingman only stuns. Standing between that tank and the partner, it would keep it stunned for ever. */
const isBlockingShot = (bot: Bot, partner: Tank, me: Tank) =>
  isAhead(partner, partner.facing, me, WAITING_RANGE) &&
  bot.sightings.some(({ tank }) => tank.stun > 0 && isAhead(me, partner.facing, tank, WAITING_RANGE));

function leaveLane(bot: Bot, state: State, { x, y }: Point, direction: Direction): void {
  // Between equals, one is back before the other.
  const spread = state.rules.hasBase ? randomBelow(bot, GIVE_WAY_TICKS) : 0;
  bot.leaving = { x, y, direction, until: state.tick + GIVE_WAY_TICKS + spread };
  bot.camp.since = state.tick;
  bot.planAt = 0;
}
