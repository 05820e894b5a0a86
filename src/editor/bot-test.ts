import { botInput, createBot } from '../bot/bot.ts';
import { SKILLS, type Skill } from '../bot/skill.ts';
import { createBattle } from '../game/battle.ts';
import { isOver, progressOf } from '../game/outcome.ts';
import type { GoalName } from '../game/rule-sets.ts';
import { goalOf } from '../game/rules.ts';
import type { Level, Setup } from '../game/setup.ts';
import { step } from '../game/step.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import { arenaPlan } from '../modes/arena/lineup.ts';
import { levelPlan } from '../modes/level.ts';
import { createRecording, record } from '../replay/recording.ts';
import { createReplay, type Replay } from '../replay/replay.ts';

/** A bot that has come no nearer its goal for this long is stuck, and gives up. */
const PATIENCE_TICKS = 120 * TICKS_PER_SECOND;
const TICKS_A_TURN = 20;

export interface Trial {
  skill: Skill;
  replay: Replay;
}

type Verdict = 'easy' | 'fair' | 'hard' | 'brutal' | 'unbeaten' | 'lively' | 'slow' | 'quiet';

/** How the bots try one sort of level. */
interface TestPlan {
  plays: 'battles' | 'matches';
  /** The same every time, so that a change in the verdict comes from a change in the level. */
  seeds: readonly number[];
  setup(level: Level, skill: Skill, seed: number, botNames: readonly string[]): Setup;
  /** `share` is how many of the trials succeeded, from 0 to 1. */
  verdict(share: number, trials: readonly Trial[]): Verdict;
}

const ALONE: TestPlan = {
  plays: 'battles',
  seeds: [1, 2, 3, 4],
  setup: (level, _, seed) => levelPlan(level, { difficulty: 'normal', partner: 'none', seed }).setup,
  verdict(share) {
    if (share === 0) return 'unbeaten';
    return share > 0.8 ? 'easy' : share > 0.5 ? 'fair' : share > 0.2 ? 'hard' : 'brutal';
  },
};

/** A match has four bots in it, so one tells as much as four battles. */
const AGAINST_EACH_OTHER: TestPlan = {
  plays: 'matches',
  seeds: [1],
  setup: (level, skill, seed, botNames) =>
    arenaPlan(level, { people: [], botNames: botNames.slice(0, 4), skill }, seed).setup,
  verdict(share, trials) {
    const fought = trials.some(({ replay }) => replay.summary.seats.some(({ kills }) => kills > 0));
    return share > 0.5 ? 'lively' : fought ? 'slow' : 'quiet';
  },
};

const TEST_PLANS: Record<GoalName, TestPlan> = {
  clear: ALONE,
  hold: ALONE,
  demolish: ALONE,
  escort: ALONE,
  boss: ALONE,
  kills: AGAINST_EACH_OTHER,
  teams: AGAINST_EACH_OTHER,
};

export const testPlanFor = (level: Level) => TEST_PLANS[goalOf(level)];

/** Practice has nothing to win, and nor has a lorry with no road. */
export const canBeWon = (level: Level) =>
  progressOf(createBattle(testPlanFor(level).setup(level, 'rookie', 0, ['A', 'B']))).total > 0;

/** Has each skill of bot play the level. Yields each trial as it ends, and null every few ticks so that the page can draw. */
export function* runBotTest(level: Level, botNames: readonly string[]): Generator<Trial | null, void> {
  const { seeds, setup } = testPlanFor(level);
  for (const seed of seeds) {
    for (const skill of SKILLS) yield { skill, replay: yield* playOut(setup(level, skill, seed, botNames), skill) };
  }
}

function* playOut(setup: Setup, skill: Skill): Generator<null, Replay> {
  const state = createBattle(setup);
  const bots = setup.seats.map((_, seat) => createBot(seat, skill, setup.seed));
  const recording = createRecording(bots.length);
  let best = { left: Infinity, tick: 0 };
  while (!isOver(state) && (state.outcome || state.tick - best.tick < PATIENCE_TICKS)) {
    const inputs = bots.map((bot) => botInput(bot, state));
    record(recording, inputs);
    step(state, inputs);
    const { left } = progressOf(state);
    if (left < best.left) best = { left, tick: state.tick };
    if (state.tick % TICKS_A_TURN === 0) yield null;
  }
  return createReplay(state, recording);
}

/** A battle won, or an Arena match in which someone reached the target. */
export function isSuccess({ replay }: Trial): boolean {
  const { outcome } = replay.summary;
  return outcome?.result === 'won' && outcome.cause !== 'time';
}

export const verdictOf = (level: Level, trials: readonly Trial[]) =>
  testPlanFor(level).verdict(trials.filter(isSuccess).length / trials.length, trials);
