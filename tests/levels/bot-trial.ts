import { botInput, createBot } from '../../src/bot/bot.ts';
import type { Skill } from '../../src/bot/skill.ts';
import { createBattle } from '../../src/game/battle.ts';
import type { GameEvent } from '../../src/game/events.ts';
import { NO_INPUT } from '../../src/game/input.ts';
import type { Difficulty } from '../../src/game/rule-sets.ts';
import type { Level } from '../../src/game/setup.ts';
import type { Outcome, State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { freshStageSetup } from '../../src/modes/campaign.ts';
import { WINGMAN_SKILL } from '../../src/modes/defence.ts';

const GIVE_UP_AT = 10 * 60 * TICKS_PER_SECOND;

export interface Trial {
  /** An idle player touches nothing, and has the wingman. */
  player?: Skill | 'idle';
  difficulty?: Difficulty;
  afterTick?(state: State, events: GameEvent[]): void;
}

/** A bot fights a stage from a fresh start: the veteran on Normal, unless told. Null if ten minutes decide nothing. */
export function botTrial(level: Level, stage: number, seed: number, trial: Trial = {}): Outcome | null {
  const { player = 'veteran', difficulty = 'normal', afterTick } = trial;
  const isIdle = player === 'idle';
  const state = createBattle(freshStageSetup(level, stage, difficulty, seed, isIdle ? 'wingman' : 'none'));
  const bot = isIdle ? createBot(1, WINGMAN_SKILL, seed) : createBot(0, player, seed);
  while (!state.outcome && state.tick < GIVE_UP_AT) {
    const input = botInput(bot, state);
    const events = step(state, isIdle ? [NO_INPUT, input] : [input]);
    afterTick?.(state, events);
  }
  return state.outcome;
}
