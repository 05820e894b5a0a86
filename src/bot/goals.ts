import { ahead, aside, cornerOf, distance, isInCircle } from '../game/geometry.ts';
import type { PickUpKind } from '../game/kinds.ts';
import { mayTake } from '../game/pick-ups.ts';
import { isWingman, lorryOf } from '../game/queries.ts';
import { randomBelow } from '../game/random.ts';
import type { State, Tank } from '../game/state.ts';
import { cellAt } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import { considerCrate } from './arena.ts';
import { considerAttacks } from './attacks.ts';
import { consider, costOfStraying, hasCandidate, type GoalSearch } from './goal-search.ts';
import { shortRangeOf } from './hulls.ts';
import { spotOf } from './lines.ts';
import type { Bot, PathMap } from './bot-state.ts';
import { UNREACHABLE } from './paths.ts';
import { partnerOf } from './perception.ts';
import { isGivingWay } from './giving-way.ts';
import { isInDanger } from './dangers.ts';
import { considerObjective, considerScrap, costOfDetour } from './objectives.ts';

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
const FLANK_JITTER = 60;

/** Keeping beside the lorry comes before any attack that costs more than this. */
const ESCORT_COST = 260;
const ESCORT_DISTANCE = 4 * CELL;

const USUAL_RANGE_CELLS = 12;
const ROAM_TICKS = 300;
const ROAM_TRIES = 32;

/** Picks where to go next, from the paths just found. With no candidate, that is where it stands. */
export function chooseGoal(bot: Bot, paths: PathMap, state: State, me: Tank): void {
  const spot = spotOf(state.field, me);
  const lorry = isWingman(state, me.seat) ? undefined : lorryOf(state);
  const search: GoalSearch = { bot, paths, state, me, lorry, cost: UNREACHABLE, spot, facing: null, target: 0 };
  if (bot.fleeing) considerShelter(search);
  else if (isGivingWay(bot, state)) (state.rules.hasBase ? considerWaysOut : considerFlanks)(search);
  else {
    const shortRange = shortRangeOf(state, me);
    considerAttacks(search, shortRange ?? USUAL_RANGE_CELLS);
    if (!hasCandidate(search)) considerAttacks(search, shortRange ?? Infinity);
    considerPickUp(search);
    considerCrate(search);
    considerObjective(search);
    considerScrap(search);
    if (lorry) considerEscort(search, lorry);
    if (!hasCandidate(search)) considerRoaming(search);
  }
  bot.goal.spot = search.spot;
  bot.goal.facing = search.facing;
  bot.goal.target = search.target;
}

/** The nearest spot that is out of every danger. */
function considerShelter(search: GoalSearch): void {
  const { bot, paths, state } = search;
  paths.cost.forEach((cost, spot) => {
    if (cost >= search.cost) return;
    const corner = cornerOf(cellAt(state.field, spot));
    // A tank counts as on a spot from half a cell away.
    if (!bot.dangers.some((danger) => isInDanger(danger, corner, CELL / 2))) consider(search, cost, spot);
  });
}

function considerEscort(search: GoalSearch, lorry: Tank): void {
  const { paths, state } = search;
  paths.cost.forEach((cost, spot) => {
    if (!isInCircle(cornerOf(cellAt(state.field, spot)), lorry, ESCORT_DISTANCE)) return;
    consider(search, ESCORT_COST + cost / 4 + paths.risk[spot]!, spot);
  });
}

function considerPickUp(search: GoalSearch): void {
  const { bot, paths, state, me } = search;
  const { pickUp } = state;
  if (!pickUp || isLeftToPeople(state, me)) return;
  const partner = partnerOf(state, me);
  if (partner?.moving && !isLeftToPeople(state, partner) && distance(partner, pickUp) < distance(me, pickUp) / 2)
    return;

  const column = Math.round(pickUp.x / CELL);
  const row = Math.round(pickUp.y / CELL);
  const spot = row * state.field.columns + column;
  const worth = PICK_UP_WORTH[pickUp.kind] + (spot === bot.goal.spot ? FETCHING_DISCOUNT : 0);
  const cost = paths.cost[spot]! + costOfStraying(search, column, row) - worth;
  consider(search, state.objective ? costOfDetour(cost) : cost, spot);
}

const isLeftToPeople = (state: State, tank: Tank) => !mayTake(state, tank.seat, state.pickUp!.kind);

/** The nearest spot out of the lane it is leaving or, in a dead end, the farthest along it. */
function considerWaysOut(search: GoalSearch): void {
  const { cost } = search.paths;
  const { columns } = search.state.field;
  const { x, y, direction } = search.bot.leaving;
  for (let spot = 0; spot < cost.length; spot++) {
    const dx = (spot % columns) * CELL - x;
    const dy = Math.floor(spot / columns) * CELL - y;
    const isInTheWay = Math.abs(aside(direction, dx, dy)) < TANK;
    consider(search, cost[spot]! + (isInTheWay ? STILL_IN_THE_WAY - ahead(direction, dx, dy) : 0), spot);
  }
}

/** Some spot a short drive away, well to one side of the duel it is leaving. */
function considerFlanks(search: GoalSearch): void {
  const { bot, paths, state } = search;
  const { x, y, direction } = bot.leaving;
  const { columns } = state.field;
  for (let spot = 0; spot < paths.cost.length; spot++) {
    const dx = (spot % columns) * CELL - x;
    const dy = Math.floor(spot / columns) * CELL - y;
    if (Math.abs(aside(direction, dx, dy)) < TANK || Math.abs(dx) + Math.abs(dy) < FLANK_DISTANCE) continue;
    consider(search, paths.cost[spot]! + (spot === bot.goal.spot ? 0 : randomBelow(bot, FLANK_JITTER)), spot);
  }
}

/** A defender waits for enemies to come, and patrols if it cannot get at them. An Arena tank always goes looking. */
function considerRoaming(search: GoalSearch): void {
  const { bot, paths, state } = search;
  const isDefender = state.rules.hasBase;
  if (isDefender && bot.sightings.length === 0) return;
  if (state.tick < bot.roamUntil && (isDefender || bot.goal.spot !== search.spot)) consider(search, 0, bot.goal.spot);
  for (let tries = 0; tries < ROAM_TRIES && !hasCandidate(search); tries++) {
    consider(search, 0, randomBelow(bot, paths.cost.length));
    bot.roamUntil = state.tick + ROAM_TICKS;
  }
}
