import { makeInput, NO_INPUT, type Input } from '../game/input.ts';
import { randomBelow } from '../game/random.ts';
import { isActive, tankOf, type State, type Tank } from '../game/state.ts';
import { CELL, TANK } from '../game/units.ts';
import { takeAim } from './aiming.ts';
import { chooseGoal } from './goals.ts';
import { markHazards } from './hazards.ts';
import { ahead, aside, spotOf } from './lines.ts';
import type { Bot, Chart } from './mind.ts';
import { chooseRoute, createChart, findPaths, OFF_ROUTE } from './paths.ts';
import { observe, partnerOf } from './senses.ts';
import { TALENTS, type Skill } from './skill.ts';
import { followRoute } from './steering.ts';
import { avoidBullets } from './threats.ts';

export type { Bot };

const YIELD_TICKS = 50;

/** A computer player for one seat of one battle, which may be under way. */
export function createBot(seat: number, skill: Skill, seed: number): Bot {
  const talent = TALENTS[skill];
  return {
    seat,
    talent,
    random: (seed + Math.imul(seat, 0x9e3779b9)) | 0,
    noticedBelow: 0,
    recentIds: new Int32Array(talent.reaction),
    sightings: [],
    chart: null,
    goal: { spot: -1, facing: null, target: 0 },
    planAt: 0,
    yieldUntil: 0,
    roamUntil: 0,
    aiming: 0,
    move: { direction: null, length: 0, fire: false },
  };
}

/** Call once a tick, before `step`. Each stage below may overrule the one before it. */
export function botInput(bot: Bot, state: State): Input {
  observe(bot, state);
  const me = tankOf(state, bot.seat);
  if (!me || !isActive(state, me) || state.outcome) return NO_INPUT;

  const chart = (bot.chart ??= createChart(state.field.cells.length));
  if (state.tick >= bot.yieldUntil && isBlockingPartner(state, me)) {
    bot.yieldUntil = state.tick + YIELD_TICKS;
    bot.planAt = 0;
  }
  if (state.tick >= bot.planAt || chart.route[spotOf(state.field, me)] === OFF_ROUTE) plan(bot, chart, state, me);
  followRoute(bot, chart, state, me);
  takeAim(bot, state, me);
  avoidBullets(bot, state, me);
  return makeInput(bot.move.direction, bot.move.fire);
}

function plan(bot: Bot, chart: Chart, state: State, me: Tank): void {
  markHazards(bot, chart, state, me);
  findPaths(chart, state, me);
  chooseGoal(bot, chart, state, me);
  chooseRoute(chart, state, bot.goal.spot);
  bot.planAt = state.tick + bot.talent.planEvery + randomBelow(bot, 8);
}

function isBlockingPartner(state: State, me: Tank): boolean {
  const partner = partnerOf(state, me);
  if (!partner || partner.heading === null) return false;
  const gap = ahead(partner.heading, me.x - partner.x, me.y - partner.y);
  return gap > 0 && gap < TANK + CELL && Math.abs(aside(partner.heading, me.x - partner.x, me.y - partner.y)) < TANK;
}
