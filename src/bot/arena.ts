import { distance, nearestSpot, nearestTo } from '../game/geometry.ts';
import { baseOf } from '../game/goals/arena.ts';
import { areAllies, isPlayer, isTeamMatch, tankById, teamOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { indexOf } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import type { Bot, Sighting } from './bot-state.ts';
import { consider, type GoalSearch } from './goal-search.ts';

// What a bot wants in the Arena: crates, and in a team match the rivals' base or the safety of its own.

/** In ticks, as all costs are. */
const COSTS = {
  /** For each hit that a rival can take. */
  toughRival: 20,
  attackingBase: -120,
  /** For a defender: going for their base after all, and each cell between a rival and its own. */
  leavingHome: 260,
  cellFromHome: 14,
  intruder: -260,
  crate: -110,
};
/** A rival this near the base has the nearest of its team turn back. */
const THREAT_DISTANCE = 11 * CELL;
/** It sets out for a crate so as to be this early. */
const EARLY_TICKS = 70;

const teamMates = (state: State, me: Tank) =>
  state.tanks.filter((tank) => isPlayer(tank) && areAllies(state, me.seat, tank.seat));

/** One that is stuck against it, or against something beside it. */
export const blockedTeamMate = (state: State, me: Tank) =>
  isTeamMatch(state)
    ? teamMates(state, me).find((mate) => mate !== me && mate.blocked && distance(mate, me) < 2 * TANK)
    : undefined;

export const isAfterBase = (bot: Bot, state: State) => tankById(state, bot.goal.target)?.kind === 'teamBase';

/** The base that it is to defend just now: when it is the nearest to it of three or more, or to a rival who is there. */
function baseToDefend({ bot, state, me }: GoalSearch): Tank | undefined {
  const base = baseOf(state, teamOf(state, me.seat));
  if (!base) return undefined;
  const team = teamMates(state, me);
  const isThreatened = bot.sightings.some((rival) => isPlayer(rival.tank) && distance(rival, base) < THREAT_DISTANCE);
  if (isThreatened && distance(me, base) < 2 * THREAT_DISTANCE) return base;
  return (isThreatened || team.length > 2) && nearestTo(base, team) === me ? base : undefined;
}

export function costOfRival(search: GoalSearch, target: Sighting): number {
  const home = baseToDefend(search);
  if (target.tank.kind === 'teamBase') return home ? COSTS.leavingHome : COSTS.attackingBase;
  const threat = home ? COSTS.intruder + (COSTS.cellFromHome * distance(target, home)) / CELL : 0;
  return COSTS.toughRival * target.tank.hitsLeft + threat;
}

/** Of a team, only the nearest goes for it. */
export function considerCrate(search: GoalSearch): void {
  const { paths, state, me } = search;
  const { crate, field, tick } = state;
  if (!crate || nearestTo(crate, teamMates(state, me)) !== me) return;
  const spot = indexOf(field, nearestSpot(crate));
  const way = paths.cost[spot]!;
  if (crate.due - tick < way + EARLY_TICKS) consider(search, way + COSTS.crate, spot);
}
