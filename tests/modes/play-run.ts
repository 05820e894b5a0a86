import { botInput, createBot } from '../../src/bot/bot.ts';
import type { Skill } from '../../src/bot/skill.ts';
import { createBattle } from '../../src/game/battle.ts';
import type { Setup } from '../../src/game/setup.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import type { UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { startExpedition } from '../../src/modes/expedition/expedition.ts';
import { afterBattle } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { hasEnded, type Run } from '../../src/modes/runs/run.ts';
import { toNextBattle, type Chooser } from './choosers/chooser.ts';
import { randomChooser } from './choosers/random.ts';

const GIVE_UP_AT = 6 * 60 * TICKS_PER_SECOND;

/** Bots fight in every seat. A battle that is not decided in time is lost by `time`. */
export function botBattle(setup: Setup, skill: Skill, luck = 0, ticks = GIVE_UP_AT): State {
  const state = createBattle(setup);
  const bots = setup.seats.map((_, seat) => createBot(seat, skill, setup.seed + seat + 1000 * luck));
  while (!state.outcome && state.tick < ticks)
    step(
      state,
      bots.map((bot) => botInput(bot, state)),
    );
  state.outcome ??= { result: 'lost', cause: 'time', tick: state.tick, winners: [] };
  return state;
}

interface Play {
  skill: Skill;
  /** Another number is another try at the same run. */
  luck?: number;
  /** By default, one that chooses at random. */
  chooser?: Chooser;
  /** It stops after this many. By default, once the run is won. */
  battles?: number;
  onBattle?(decided: State, entered: Run): void;
}

/** The run as it stands once it has ended, or has had its battles. */
export function playRun(run: Run, { skill, luck = 0, chooser, battles = run.length, onBattle }: Play): Run {
  chooser ??= randomChooser(run.seed + luck);
  while (!hasEnded(run) && run.results.length < battles) {
    run = toNextBattle(run, chooser);
    const decided = botBattle(setupOf(run), skill, luck);
    onBattle?.(decided, run);
    run = afterBattle(run, decided);
  }
  return run;
}

/** For one player, at rank 1 unless `changes` say otherwise. */
export const soloRun = (seed: number, changes = {}) => startExpedition({ seed, rank: 1, crews: [{}], ...changes });

/** The run with these upgrades in every seat, in place of what it holds. */
export const holding = (run: Run, upgrades: UpgradeName[]): Run => ({
  ...run,
  members: run.members.map((member) => ({ ...member, seat: { ...member.seat, upgrades } })),
});
