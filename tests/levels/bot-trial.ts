import { botInput, createBot } from '../../src/bot/bot.ts';
import { createBattle } from '../../src/game/battle.ts';
import type { Level } from '../../src/game/setup.ts';
import type { Outcome } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { freshStageSetup } from '../../src/modes/campaign.ts';

const GIVE_UP_AT = 10 * 60 * TICKS_PER_SECOND;

/** The veteran bot fights a stage alone on Normal, from a fresh start. Null if ten minutes decide nothing. */
export function botTrial(level: Level, stage: number, seed: number): Outcome | null {
  const state = createBattle(freshStageSetup(level, stage, 'normal', seed, 'none'));
  const bot = createBot(0, 'veteran', seed);
  while (!state.outcome && state.tick < GIVE_UP_AT) step(state, [botInput(bot, state)]);
  return state.outcome;
}
