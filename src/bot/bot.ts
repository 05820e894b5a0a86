import { isUnarmed } from '../game/combat/guns.ts';
import { UP } from '../game/geometry.ts';
import { DASH, makeInput, NO_INPUT, type Input } from '../game/input.ts';
import { hasDash } from '../game/movement/dash-spec.ts';
import { isActive, tankOf } from '../game/queries.ts';
import { randomBelow } from '../game/random.ts';
import type { State, Tank } from '../game/state.ts';
import { considerGivingWay } from './giving-way.ts';
import { chooseGoal } from './goals.ts';
import { aimGun } from './hulls.ts';
import { markRisks } from './risks.ts';
import { spotOf } from './lines.ts';
import type { Bot, PathMap } from './bot-state.ts';
import { chooseRoute, createPathMap, findPaths, OFF_ROUTE } from './paths.ts';
import { observe } from './perception.ts';
import { findDangers, mustFlee, stopShortOfDanger } from './dangers.ts';
import { wantsDash } from './dashing.ts';
import { SKILL_PROFILES, type Skill } from './skill.ts';
import { followRoute } from './steering.ts';
import { delayTurn, finishMove } from './turn-limits.ts';
import { avoidBullets } from './dodging.ts';
import { useUpgrades } from './upgrades.ts';
import { shootAtCourier } from './objectives.ts';

export type { Bot };

const CELLS_PER_EXTRA_TICK = 160;
const PLAN_SPREAD_TICKS = 8;

/** A computer player for one seat of one battle, which may be under way. */
export function createBot(seat: number, skill: Skill, seed: number): Bot {
  const profile = SKILL_PROFILES[skill];
  return {
    seat,
    profile,
    random: (seed + Math.imul(seat, 0x9e3779b9)) | 0,
    noticedBelow: 0,
    recentIds: new Int32Array(profile.reaction),
    sightings: [],
    dangers: [],
    paths: null,
    goal: { spot: -1, facing: null, target: 0 },
    planAt: 0,
    fleeing: false,
    leaving: { x: 0, y: 0, direction: UP, until: 0 },
    avoided: { spot: 0, until: 0 },
    roamUntil: 0,
    aiming: 0,
    camp: { x: 0, y: 0, since: 0 },
    turnedAt: 0,
    stoppedAt: 0,
    move: { direction: null, length: 0, fire: false },
  };
}

/** Call once a tick, before `step`. Each stage below may overrule the one before it. */
export function botInput(bot: Bot, state: State): Input {
  observe(bot, state);
  const me = tankOf(state, bot.seat);
  if (!me || !isActive(state, me) || state.outcome) return NO_INPUT;

  const paths = (bot.paths ??= createPathMap(state.field.cells.length));
  findDangers(bot, state);
  const flees = mustFlee(bot, me);
  if (flees !== bot.fleeing) bot.planAt = 0;
  bot.fleeing = flees;
  considerGivingWay(bot, state, me);
  if (state.tick >= bot.planAt || paths.route[spotOf(state.field, me)] === OFF_ROUTE) plan(bot, paths, state, me);
  followRoute(bot, paths, state, me);
  aimGun(bot, state, me);
  useUpgrades(bot, state, me);
  shootAtCourier(bot, state, me);
  stopShortOfDanger(bot, state, me);
  delayTurn(bot, state, me);
  avoidBullets(bot, state, me);
  const dash = hasDash(state) && wantsDash(bot, state, me) ? DASH : 0;
  finishMove(bot, state, me);
  return makeInput(bot.move.direction, bot.move.fire && !isUnarmed(state, me)) | dash;
}

function plan(bot: Bot, paths: PathMap, state: State, me: Tank): void {
  markRisks(bot, paths, state, me);
  findPaths(paths, state, me);
  chooseGoal(bot, paths, state, me);
  chooseRoute(paths, state, bot.goal.spot);
  // A large field takes longer to think over. The random part keeps a server's bots from all planning on one tick.
  const extra = Math.floor(paths.cost.length / CELLS_PER_EXTRA_TICK) + randomBelow(bot, PLAN_SPREAD_TICKS);
  bot.planAt = state.tick + bot.profile.planEvery + extra;
}
