// How a bot plays a battle with waves: it follows the field's pointer, turns back for raiders and picks up scrap on the way.
import { HIT_REACH } from '../game/combat/bullets.ts';
import { isGunFree } from '../game/combat/guns.ts';
import { ahead, aside, cornerOf, distance, isInCircle, isWithin, nearestSpot } from '../game/geometry.ts';
import { TOUCH, type Lead } from '../game/objectives/objective.ts';
import { leadsOf } from '../game/objectives/objectives.ts';
import { isWingman } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { nearestPerson } from '../game/tanks.ts';
import { cellsTouched, indexOf, isInside } from '../game/terrain.ts';
import { CELL, TANK, TICKS_PER_SECOND } from '../game/units.ts';
import type { Bot, Sighting } from './bot-state.ts';
import { isSafeShot } from './friendly-fire.ts';
import { consider, type GoalSearch } from './goal-search.ts';

/** In ticks, like the cost of every goal. */
const COSTS = {
  /** Heading for the objective. The way there counts for an eighth, since it has to be driven some time. */
  objective: 100,
  marked: -120,
  raider: -260,
  /** For each cell that a raider has yet to go to the base. */
  raiderCell: 7,
  otherTank: 170,
  detour: 150,
  scrap: 105,
  /** For each unit of its value. */
  scrapWorth: -10,
  /** Staying where the spotter is looking. */
  watched: 60,
};
/** A wingman leaves this much room round what only a person can touch. */
const WINGMAN_GAP = { least: 3 * CELL, most: 6 * CELL };
const COURIER_RANGE = 10 * CELL;

const goesForBase = ({ role, kind }: Tank) => role === 'raider' || kind === 'sapper';

export const leadTo = (state: State, tank: Tank) => leadsOf(state).find(({ tankId }) => tankId === tank.id);

export function costInWaves(state: State, target: Sighting): number {
  const { base } = state.rules;
  if (base && goesForBase(target.tank))
    return COSTS.raider + (COSTS.raiderCell * distance(target, cornerOf(base))) / CELL;
  if (target.tank.parentId !== 0) return 0;
  return leadTo(state, target.tank) ? COSTS.marked : COSTS.otherTank;
}

/** What a pick-up costs beside an objective, from what it costs with nothing else to do. Waves do not wait. */
export const costOfDetour = (cost: number) => COSTS.detour + cost;

export function considerObjective(search: GoalSearch): void {
  const { state, me } = search;
  for (const lead of leadsOf(state)) {
    const isForPeople = isWingman(state, me.seat) && lead.tankId === undefined && !state.objective!.ticks;
    const person = isForPeople && nearestPerson(state, me);
    if (person) considerRing(search, { x: person.x, y: person.y, reach: WINGMAN_GAP.most }, WINGMAN_GAP.least);
    else if (lead.tankId === undefined)
      considerRing(search, lead, isWingman(state, me.seat) && lead.reach === TOUCH ? Infinity : 0);
    else if (!isInCircle(me, lead, lead.reach - CELL)) considerRing(search, { ...lead, reach: lead.reach - CELL });
  }
}

/** A tank counts as on a spot from half a cell away, so the spot has to be well inside. */
function considerRing(search: GoalSearch, lead: Lead, clearance = 0): void {
  const { bot, paths, state, me } = search;
  const reach = lead.reach - CELL;
  const watch = state.spotter?.watches[me.seat];
  const isWatched = bot.profile.wary && watch && watch.ticks > state.rules.spotterTicks - TICKS_PER_SECOND;
  for (const cell of cellsTouched({ x: lead.x - reach, y: lead.y - reach }, 2 * reach + CELL)) {
    const corner = cornerOf(cell);
    if (!isInside(state.field, cell.column, cell.row)) continue;
    if (!isInCircle(corner, lead, reach) || isInCircle(corner, lead, clearance)) continue;
    const spot = indexOf(state.field, cell);
    const watched = isWatched && isWithin(corner, watch, 3 * CELL) ? COSTS.watched : 0;
    consider(search, COSTS.objective + paths.cost[spot]! / 8 + paths.risk[spot]! / 4 + watched, spot);
  }
}

/** It goes out of its way only for scrap that it has had time to notice, and can reach before it fades. */
export function considerScrap(search: GoalSearch): void {
  const { bot, paths, state } = search;
  for (const { x, y, value, until } of state.scrap) {
    const left = until - state.tick;
    const spot = indexOf(state.field, nearestSpot({ x: x - TANK / 2, y: y - TANK / 2 }));
    const way = paths.cost[spot]!;
    if (way < left && state.rules.scrapTicks - left >= bot.profile.reaction) {
      consider(search, COSTS.scrap + COSTS.scrapWorth * value + way, spot);
    }
  }
}

/** It never turns for the shot. */
export function shootAtCourier({ move }: Bot, state: State, me: Tank): void {
  if (state.rules.goal !== 'courier' || (move.direction ?? me.facing) !== me.facing) return;
  const { x, y } = state.objective!;
  const gap = ahead(me.facing, x - me.x, y - me.y);
  const isInLine = gap > 0 && gap < COURIER_RANGE && Math.abs(aside(me.facing, x - me.x, y - me.y)) < HIT_REACH;
  move.fire ||= isInLine && isGunFree(state, me) && isSafeShot(state, me, me.facing);
}
