import { cornerOf, isInCircle, type Direction } from '../game/geometry.ts';
import { ESCORT_RANGE } from '../game/goals/escort.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL } from '../game/units.ts';
import type { Bot, Goal, PathMap } from './bot-state.ts';
import { UNREACHABLE } from './paths.ts';
import { isAggressive } from './upgrades.ts';

/** The current goal gets this discount, so that the bot does not flip between two equal ones. */
export const SAME_SPOT_DISCOUNT = 10;
/** The cost of each cell between a goal and the base. A wingman hangs back, and leaves the front to the person. */
const STRAYING_COST = 3;
const WINGMAN_STRAYING_COST = 12;
/** The cost of a goal from which the lorry would stand still. */
const LEAVING_LORRY = 130;

/** Every goal has a cost in ticks: the way there, plus its drawbacks, less its worth. This holds the cheapest so far. */
export interface GoalSearch extends Goal {
  readonly bot: Bot;
  readonly paths: PathMap;
  readonly state: State;
  readonly me: Tank;
  /** The lorry that it is to keep moving, if any. */
  readonly lorry: Tank | undefined;
  cost: number;
}

export function consider(search: GoalSearch, cost: number, spot: number, facing: Direction | null = null, target = 0) {
  if (search.paths.cost[spot] === UNREACHABLE) return;
  if (spot === search.bot.goal.spot) cost -= SAME_SPOT_DISCOUNT;
  if (cost >= search.cost) return;
  search.cost = cost;
  search.spot = spot;
  search.facing = facing;
  search.target = target;
}

export const hasCandidate = (search: GoalSearch) => search.cost < UNREACHABLE;

export function costOfStraying({ bot, state, me, lorry }: GoalSearch, column: number, row: number): number {
  if (lorry) return isInCircle(cornerOf({ column, row }), lorry, ESCORT_RANGE - CELL) ? 0 : LEAVING_LORRY;
  if (isAggressive(bot, state) || state.setup.run?.waves) return 0;
  const { base } = state.rules;
  const costPerCell = state.setup.seats[me.seat]!.wingman ? WINGMAN_STRAYING_COST : STRAYING_COST;
  return base ? costPerCell * (Math.abs(column - base.column) + Math.abs(row - base.row)) : 0;
}
