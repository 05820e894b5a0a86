// A tick against one of 2.1.0's, side by side. BASELINE=path names a checkout of it, for a clone that lacks the history.
import { botInput, createBot } from '../../../src/bot/bot.ts';
import { createBattle } from '../../../src/game/battle.ts';
import type { Input } from '../../../src/game/input.ts';
import { enemiesOnField } from '../../../src/game/queries.ts';
import type { Setup } from '../../../src/game/setup.ts';
import { step } from '../../../src/game/step.ts';
import { TICKS_PER_SECOND } from '../../../src/game/units.ts';
import { catalogueOf, lastLevel, type UpgradeName } from '../../../src/game/upgrades/catalogue.ts';
import { loadStage } from '../../../src/levels/stages.ts';
import { battleSetup } from '../../modes/wave-setup.ts';
import { setupOf } from '../../replay/battles.ts';
import { busiestBattle } from './busiest-battle.ts';
import { currentEngine, releaseEngine, type Engine } from './engines.ts';
import { atMost, rounded } from './report.ts';

const MOST_TIMES = { busiest: 0.5, battleForBattle: 1.5, noUpgrades: 1 };

const SEEDS = [1, 2, 3];
const MOST_TICKS = 30 * TICKS_PER_SECOND;
const ROUNDS = 8;
const STAGE = 20;

/** The rules of 2.1.0. Both engines play its battles alike. */
const edition = 3;
/** The picks that put most on the screen in 2.1.0. */
const RELEASED_BUSIEST: UpgradeName[] = [
  ...(['twin', 'rear', 'sides', 'gatling', 'rebound', 'shrapnel'] as const).flatMap((name) =>
    Array<UpgradeName>(lastLevel(catalogueOf({ edition }), name)).fill(name),
  ),
  ...(['blast', 'frost', 'chain', 'drone', 'pierce', 'airStrike', 'sentry'] as const),
];

/** Regular plays each seed's battle once and its inputs are kept, so that no bot is timed. */
function rehearse(setupFor: (seed: number) => Setup) {
  let [ticks, enemies] = [0, 0];
  const battles = SEEDS.map(setupFor).map((setup) => {
    const state = createBattle(setup);
    const bot = createBot(0, 'regular', setup.seed);
    const script: Input[][] = [];
    while (!state.outcome && state.tick < MOST_TICKS) {
      script.push([botInput(bot, state)]);
      step(state, script.at(-1)!);
      enemies += enemiesOnField(state);
    }
    ticks += state.tick;
    return { setup, script, random: state.random };
  });
  return { battles, ticks, enemies: Math.round(enemies / ticks) };
}

/** In CPU microseconds. */
function tickCost(engine: Engine, { battles, ticks }: ReturnType<typeof rehearse>): number {
  const states = battles.map(({ setup }) => engine.createBattle(setup));
  const start = process.cpuUsage();
  for (const [nth, { script }] of battles.entries()) for (const inputs of script) engine.step(states[nth]!, inputs);
  const { user, system } = process.cpuUsage(start);
  if (battles.some(({ random }, nth) => random !== states[nth]!.random)) throw new Error('A battle went another way.');
  return (user + system) / ticks;
}

const pairOf = (battle: string, before: (seed: number) => Setup, after: (seed: number) => Setup) => ({
  battle,
  before: rehearse(before),
  after: rehearse(after),
});

/** Prints each pair of battles, and returns the targets. */
export async function compareWithRelease() {
  const released = await releaseEngine(process.env.BASELINE);
  const current = await currentEngine();
  const level = await loadStage(STAGE);
  const stage = (seed: number): Setup => ({ ...setupOf(level, seed, 'normal'), edition });
  const pairs = [
    pairOf(
      'The busiest',
      (seed) => battleSetup(seed, 15, { edition, seats: [{ upgrades: RELEASED_BUSIEST }] }),
      busiestBattle,
    ),
    pairOf(`Stage ${STAGE}`, stage, stage),
    ...Array.from({ length: 15 }, (_, place) =>
      pairOf(
        `Battle ${place + 1}`,
        (seed) => battleSetup(seed, place + 1, { edition }),
        (seed) => battleSetup(seed, place + 1),
      ),
    ),
  ];
  // They take turns, so that a busy moment on the machine weighs on all alike.
  const rounds = Array.from({ length: ROUNDS }, () =>
    pairs.map(({ before, after }) => ({
      before: tickCost(released, before),
      after: tickCost(current, after),
    })),
  );

  const rows = pairs.map(({ battle, before, after }, nth) => {
    // Compiling, collecting and other programs only ever add to a round, so the cheapest counts.
    const least = (engine: 'before' | 'after') => Math.min(...rounds.map((round) => round[nth]![engine]));
    return {
      battle,
      'enemies in 2.1.0': before.enemies,
      'enemies now': after.enemies,
      'µs in 2.1.0': rounded(least('before')),
      'µs now': rounded(least('after')),
      times: rounded(least('after') / least('before')),
    };
  });
  console.table(rows);
  const [busiest, noUpgrades, ...battles] = rows.map(({ times }) => times);
  return [
    atMost('The busiest battle against 2.1.0’s battle 15, each with its busiest build', busiest!, MOST_TIMES.busiest),
    atMost('A run’s battle against 2.1.0’s, the worst of 15', Math.max(...battles), MOST_TIMES.battleForBattle),
    atMost('A stage with no upgrades against 2.1.0', noUpgrades!, MOST_TIMES.noUpgrades),
  ];
}
