import { botInput, createBot } from '../bot/bot.ts';
import { SKILLS, type Skill } from '../bot/skill.ts';
import { createBattle } from '../game/battle.ts';
import { isOver } from '../game/outcome.ts';
import { isDefence } from '../game/rule-sets.ts';
import type { Level, Setup } from '../game/setup.ts';
import { step } from '../game/step.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import { arenaPlan } from '../modes/arena.ts';
import { levelPlan } from '../modes/level.ts';
import { createRecording, record } from '../replay/recording.ts';
import { createReplay, type Replay } from '../replay/replay.ts';

/** The same seeds every time, so that a change in the verdict comes from a change in the level. */
const SEEDS = [1, 2, 3, 4];
/** A bot that has destroyed nothing for this long is stuck, and gives up. */
const PATIENCE_TICKS = 120 * TICKS_PER_SECOND;
const TICKS_A_TURN = 20;

export interface Run {
  skill: Skill;
  replay: Replay;
}

export type Verdict = 'easy' | 'fair' | 'hard' | 'brutal' | 'unbeaten' | 'lively' | 'slow' | 'quiet';

/** An Arena match has four bots in it, so one tells as much as four battles. */
export const seedsFor = (level: Level) => (isDefence(level) ? SEEDS : SEEDS.slice(0, 1));

function setupFor(level: Level, skill: Skill, seed: number, botNames: readonly string[]): Setup {
  if (!isDefence(level)) return arenaPlan(level, { people: [], botNames: botNames.slice(0, 4), skill }, seed).setup;
  return levelPlan(level, { difficulty: 'normal', partner: 'none', seed }).setup;
}

/** Has each skill of bot play the level. Yields each run as it ends, and null every few ticks so the caller can rest. */
export function* runBotTest(level: Level, botNames: readonly string[]): Generator<Run | null, void> {
  for (const seed of seedsFor(level)) {
    for (const skill of SKILLS) yield { skill, replay: yield* playOut(setupFor(level, skill, seed, botNames), skill) };
  }
}

function* playOut(setup: Setup, skill: Skill): Generator<null, Replay> {
  const state = createBattle(setup);
  const bots = setup.seats.map((_, seat) => createBot(seat, skill, setup.seed));
  const recording = createRecording(bots.length);
  for (let lastKill = 0; !isOver(state) && (state.outcome || state.tick - lastKill < PATIENCE_TICKS);) {
    const inputs = bots.map((bot) => botInput(bot, state));
    record(recording, inputs);
    if (step(state, inputs).some(({ type }) => type === 'tankDestroyed')) lastKill = state.tick;
    if (state.tick % TICKS_A_TURN === 0) yield null;
  }
  return createReplay(state, recording);
}

/** A battle won, or an Arena match in which someone reached the target. */
export const isSuccess = ({ replay }: Run) => ['cleared', 'kills'].includes(replay.summary.outcome?.cause ?? '');

export function verdictOf(level: Level, runs: readonly Run[]): Verdict {
  const share = runs.filter(isSuccess).length / runs.length;
  if (!isDefence(level)) {
    const fought = runs.some(({ replay }) => replay.summary.seats.some(({ kills }) => kills > 0));
    return share > 0.5 ? 'lively' : fought ? 'slow' : 'quiet';
  }
  if (share === 0) return 'unbeaten';
  return share > 0.8 ? 'easy' : share > 0.5 ? 'fair' : share > 0.2 ? 'hard' : 'brutal';
}
