import { opposite } from '../game/geometry.ts';
import { isOnIce, isSlideLocked } from '../game/movement/ice.ts';
import { isClearOfTanks } from '../game/movement/space.ts';
import type { State, Tank } from '../game/state.ts';
import { CELL } from '../game/units.ts';
import { xAfterTurn, yAfterTurn } from './lines.ts';
import { setMove, type Bot } from './bot-state.ts';

// A person cannot steer sixty times a second, so a bot waits this many ticks between two moves.
const TURN_GAP = 5;
const REVERSE_GAP = 15;
const RESTART_GAP = 9;

/** Puts off a turn, or a fresh start, that comes too soon after the last. */
export function delayTurn(bot: Bot, state: State, me: Tank): void {
  const { direction, fire } = bot.move;
  if (direction === null) return;
  if (direction === me.facing) {
    const isResting = me.heading === null && me.slide === 0 && state.tick < bot.stoppedAt + RESTART_GAP;
    if (isResting) setMove(bot, null, 0, fire);
  } else if (state.tick < bot.turnedAt + (direction === opposite(me.facing) ? REVERSE_GAP : TURN_GAP)) {
    // Letting go on ice would start a slide.
    setMove(bot, isOnIce(state, me) ? me.heading : null, CELL, false);
  }
}

/** Whether even a dodge has to wait before it turns the tank. */
export const hasJustTurned = (bot: Bot, state: State) => state.tick < bot.turnedAt + TURN_GAP - 1;

/** Records when it turned or stopped, and holds fire if the tank will not end up where the shot was aimed from. */
export function finishMove(bot: Bot, state: State, me: Tank): void {
  const { direction } = bot.move;

  if (direction === null && me.heading !== null) bot.stoppedAt = state.tick;
  if (direction === null || direction === me.facing) return;
  if (!canSteer(state, me)) bot.move.fire = false;
  else {
    bot.turnedAt = state.tick;
    bot.move.fire &&= isClearOfTanks(state, xAfterTurn(me, direction), yAfterTurn(me, direction), me);
  }
}

export const canSteer = (state: State, me: Tank) => me.stun === 0 && !isSlideLocked(state, me);
