import type { Direction } from '../game/geometry.ts';
import type { State, Tank } from '../game/state.ts';
import type { Bot, Chart, Goal } from './bot-state.ts';
import { UNREACHABLE } from './paths.ts';

/** The goal in hand gets this discount, so that two equal ones do not take turns. */
export const SAME_SPOT_DISCOUNT = 10;
/** The price of each cell between a goal and the base. A wingman hangs back, and leaves the front to the person. */
const LEASH = 3;
const WINGMAN_LEASH = 12;

/** Every goal has a price in ticks: the way there, plus its drawbacks, less its worth. This holds the cheapest so far. */
export interface Auction extends Goal {
  readonly bot: Bot;
  readonly chart: Chart;
  readonly state: State;
  readonly me: Tank;
  price: number;
}

export function offer(auction: Auction, price: number, spot: number, facing: Direction | null = null, target = 0) {
  if (auction.chart.cost[spot] === UNREACHABLE) return;
  if (spot === auction.bot.goal.spot) price -= SAME_SPOT_DISCOUNT;
  if (price >= auction.price) return;
  auction.price = price;
  auction.spot = spot;
  auction.facing = facing;
  auction.target = target;
}

export const hasOffer = (auction: Auction) => auction.price < UNREACHABLE;

export function priceOfStraying({ state, me }: Auction, column: number, row: number): number {
  const { base } = state.rules;
  const leash = state.setup.seats[me.seat]!.wingman ? WINGMAN_LEASH : LEASH;
  return base ? leash * (Math.abs(column - base.column) + Math.abs(row - base.row)) : 0;
}
