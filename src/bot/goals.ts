import { ahead, aside, distance } from '../game/geometry.ts';
import type { PickUpKind } from '../game/kinds.ts';
import { mayTake } from '../game/pick-ups.ts';
import { randomBelow } from '../game/random.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { offerAttacks } from './attacks.ts';
import { hasOffer, offer, priceOfStraying, type Auction } from './auction.ts';
import { spotOf } from './lines.ts';
import type { Bot, Chart } from './bot-state.ts';
import { UNREACHABLE } from './paths.ts';
import { partnerOf } from './senses.ts';
import { isGivingWay } from './giving-way.ts';

/** In ticks. */
const PICK_UP_WORTH: Record<PickUpKind, number> = {
  star: 170,
  tank: 130,
  grenade: 50,
  clock: 50,
  shovel: 50,
  helmet: 10,
};
const FETCHING_DISCOUNT = 60;
const STILL_IN_THE_WAY = 2000;

const FLANK_DISTANCE = 7 * CELL;
const FLANK_WHIM = 60;

const USUAL_RANGE_CELLS = 12;
const ROAM_TICKS = 300;
const ROAM_TRIES = 32;

/** Picks where to go next, from the paths just found. With nothing on offer, that is where it stands. */
export function chooseGoal(bot: Bot, chart: Chart, state: State, me: Tank): void {
  const spot = spotOf(state.field, me);
  const auction: Auction = { bot, chart, state, me, price: UNREACHABLE, spot, facing: null, target: 0 };
  if (isGivingWay(bot, state)) (state.rules.hasBase ? offerWaysOut : offerFlanks)(auction);
  else {
    offerAttacks(auction, USUAL_RANGE_CELLS);
    if (!hasOffer(auction)) offerAttacks(auction, Infinity);
    offerPickUp(auction);
    if (!hasOffer(auction)) offerRoaming(auction);
  }
  bot.goal.spot = auction.spot;
  bot.goal.facing = auction.facing;
  bot.goal.target = auction.target;
}

function offerPickUp(auction: Auction): void {
  const { bot, chart, state, me } = auction;
  const { pickUp } = state;
  if (!pickUp || isLeftToPeople(state, me)) return;
  const partner = partnerOf(state, me);
  if (partner?.moving && !isLeftToPeople(state, partner) && distance(partner, pickUp) < distance(me, pickUp) / 2)
    return;

  const column = Math.round(pickUp.x / CELL);
  const row = Math.round(pickUp.y / CELL);
  const spot = row * state.field.columns + column;
  const worth = PICK_UP_WORTH[pickUp.kind] + (spot === bot.goal.spot ? FETCHING_DISCOUNT : 0);
  offer(auction, chart.cost[spot]! + priceOfStraying(auction, column, row) - worth, spot);
}

const isLeftToPeople = (state: State, tank: Tank) => !mayTake(state, tank.seat, state.pickUp!.kind);

/** The nearest spot out of the lane it is leaving or, in a dead end, the farthest along it. */
function offerWaysOut(auction: Auction): void {
  const { cost } = auction.chart;
  const { columns } = auction.state.field;
  const { x, y, direction } = auction.bot.leaving;
  for (let spot = 0; spot < cost.length; spot++) {
    const dx = (spot % columns) * CELL - x;
    const dy = Math.floor(spot / columns) * CELL - y;
    const isInTheWay = Math.abs(aside(direction, dx, dy)) < TANK;
    offer(auction, cost[spot]! + (isInTheWay ? STILL_IN_THE_WAY - ahead(direction, dx, dy) : 0), spot);
  }
}

/** Some spot a short drive away, well to one side of the duel it is leaving. */
function offerFlanks(auction: Auction): void {
  const { bot, chart, state } = auction;
  const { x, y, direction } = bot.leaving;
  const { columns } = state.field;
  for (let spot = 0; spot < chart.cost.length; spot++) {
    const dx = (spot % columns) * CELL - x;
    const dy = Math.floor(spot / columns) * CELL - y;
    if (Math.abs(aside(direction, dx, dy)) < TANK || Math.abs(dx) + Math.abs(dy) < FLANK_DISTANCE) continue;
    offer(auction, chart.cost[spot]! + (spot === bot.goal.spot ? 0 : randomBelow(bot, FLANK_WHIM)), spot);
  }
}

/** A defender waits for enemies to come, and patrols if it cannot get at them. An Arena tank always goes looking. */
function offerRoaming(auction: Auction): void {
  const { bot, chart, state } = auction;
  const isDefender = state.rules.hasBase;
  if (isDefender && bot.sightings.length === 0) return;
  if (state.tick < bot.roamUntil && (isDefender || bot.goal.spot !== auction.spot)) offer(auction, 0, bot.goal.spot);
  for (let tries = 0; tries < ROAM_TRIES && !hasOffer(auction); tries++) {
    offer(auction, 0, randomBelow(bot, chart.cost.length));
    bot.roamUntil = state.tick + ROAM_TICKS;
  }
}
