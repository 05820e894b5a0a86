import { cornerOf, isInCircle, type Direction } from '../game/geometry.ts';
import { ESCORT_RANGE } from '../game/goals/escort.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL } from '../game/units.ts';
import type { Bot, PathMap, Goal } from './bot-state.ts';
import { UNREACHABLE } from './paths.ts';

/** The goal in hand gets this discount, so that two equal ones do not take turns. */
export const SAME_SPOT_DISCOUNT = 10;
/** The price of each cell between a goal and the base. A wingman hangs back, and leaves the front to the person. */
const STRAYING_PRICE = 3;
const WINGMAN_STRAYING_PRICE = 12;
/** The price of a goal from which the lorry would stand still. */
const LEAVING_LORRY = 130;

/** Every goal has a price in ticks: the way there, plus its drawbacks, less its worth. This holds the cheapest so far. */
export interface GoalSearch extends Goal {
  readonly bot: Bot;
  readonly paths: PathMap;
  readonly state: State;
  readonly me: Tank;
  /** The lorry that it is to keep moving, if any. */
  readonly lorry: Tank | undefined;
  price: number;
}

export function offer(search: GoalSearch, price: number, spot: number, facing: Direction | null = null, target = 0) {
  if (search.paths.cost[spot] === UNREACHABLE) return;
  if (spot === search.bot.goal.spot) price -= SAME_SPOT_DISCOUNT;
  if (price >= search.price) return;
  search.price = price;
  search.spot = spot;
  search.facing = facing;
  search.target = target;
}

export const hasOffer = (search: GoalSearch) => search.price < UNREACHABLE;

export function priceOfStraying({ state, me, lorry }: GoalSearch, column: number, row: number): number {
  if (lorry) return isInCircle(cornerOf({ column, row }), lorry, ESCORT_RANGE - CELL) ? 0 : LEAVING_LORRY;
  const { base } = state.rules;
  const pricePerCell = state.setup.seats[me.seat]!.wingman ? WINGMAN_STRAYING_PRICE : STRAYING_PRICE;
  return base ? pricePerCell * (Math.abs(column - base.column) + Math.abs(row - base.row)) : 0;
}
