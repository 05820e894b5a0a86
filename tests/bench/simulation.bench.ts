// What a tick costs in Node: against real time, as tanks are added, and against 2.1.0.
import { createBattle, freshSeat } from '../../src/game/battle.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import type { Input } from '../../src/game/input.ts';
import type { Level } from '../../src/game/setup.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { loadArenaFields, loadSkirmishField } from '../../src/levels/fields.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { randomInputs } from '../game/invariants.ts';
import { compareWithRelease } from './support/against-release.ts';
import { atMost, median, report } from './support/report.ts';

const LEAST_TIMES_REAL_TIME = 1000;
const MOST_COST_OF_FOUR_TIMES_THE_TANKS = 6;

/** The last whose goal is to destroy a roster, so that the field can be filled. */
const STAGE = 33;
const ROUNDS = 9;
const WARM_UP_TICKS = 30 * TICKS_PER_SECOND;
const TIMED_TICKS = 150 * TICKS_PER_SECOND;

interface Load {
  name: string;
  level: Level;
  seats: number;
  atOnce?: number;
}

/** A battle that outlasts the measurement: players drive at random, and neither side runs out. */
function endlessBattle({ level, seats, atOnce }: Load, seed: number): State {
  const enemies = Array.from({ length: 10 }, () => level.enemies).flat();
  const state = createBattle({
    level: { ...level, enemies },
    seed,
    overrides: atOnce ? { atOnce } : {},
    difficulty: 'normal',
    edition: LATEST_EDITION,
    stage: 0,
    seats: Array.from({ length: seats }, () => freshSeat(level, 'normal', { lives: 9999 })),
  });
  state.baseHitsLeft = 9999;
  return state;
}

/** The CPU microseconds of a tick, and the mean number of tanks on the field. */
function measure(load: Load, seed: number) {
  const state = endlessBattle(load, seed);
  const nextInputs = randomInputs(seed, load.seats);
  for (let tick = 0; tick < WARM_UP_TICKS; tick++) step(state, nextInputs());

  const script: Input[][] = Array.from({ length: TIMED_TICKS }, nextInputs);
  let tanks = 0;
  const start = process.cpuUsage();
  for (const inputs of script) {
    step(state, inputs);
    tanks += state.tanks.length;
  }
  const { user, system } = process.cpuUsage(start);
  return { cost: (user + system) / TIMED_TICKS, tanks: tanks / TIMED_TICKS };
}

const stage = await loadStage(STAGE);
const loads: Load[] = [
  { name: 'Late stage, 1 player and 4 enemies', level: stage, seats: 1, atOnce: 4 },
  // Partners add two to the enemies at once.
  { name: 'Late stage, 4 players and 16 enemies', level: stage, seats: 4, atOnce: 14 },
  { name: 'Skirmish', level: await loadSkirmishField(), seats: 1 },
  { name: 'Arena, 8 players', level: (await loadArenaFields())[0]!, seats: 8 },
];

// The loads take turns, so that a busy moment on the machine weighs on all alike.
const rounds = Array.from({ length: ROUNDS }, (_, seed) => loads.map((load) => measure(load, seed)));
const results = loads.map(({ name }, index) => {
  const cost = median(rounds.map((round) => round[index]!.cost));
  const tanks = median(rounds.map((round) => round[index]!.tanks));
  return { name, cost, tanks, timesRealTime: Math.round(1e6 / TICKS_PER_SECOND / cost) };
});
const slowest = Math.min(...results.map(({ timesRealTime }) => timesRealTime));
// A crowded field is seldom quite full, so the cost is scaled up to exactly 4 times the tanks.
const growth = median(rounds.map(([few, many]) => (4 * (many!.cost / few!.cost)) / (many!.tanks / few!.tanks)));

console.table(
  results.map(({ name, cost, tanks, timesRealTime }) => ({
    battle: name,
    'mean tanks': Number(tanks.toFixed(1)),
    'CPU µs a tick': Number(cost.toFixed(2)),
    'times real time': timesRealTime,
  })),
);

report([
  {
    measure: 'Times real time, slowest battle',
    result: slowest,
    target: `at least ${LEAST_TIMES_REAL_TIME}`,
    met: slowest >= LEAST_TIMES_REAL_TIME,
  },
  atMost('Cost of 4 times the tanks', growth, MOST_COST_OF_FOUR_TIMES_THE_TANKS),
  ...(await compareWithRelease()),
]);
