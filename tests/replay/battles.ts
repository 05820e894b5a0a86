import { createHash } from 'node:crypto';
import { createBattle, freshSeat } from '../../src/game/battle.ts';
import { replayChecksum } from '../../src/game/checksum.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import type { Input } from '../../src/game/input.ts';
import { isOver } from '../../src/game/outcome.ts';
import type { Difficulty } from '../../src/game/rule-sets.ts';
import type { Level, SeatSetup, Setup } from '../../src/game/setup.ts';
import { step } from '../../src/game/step.ts';
import { createRecording, record } from '../../src/replay/recording.ts';
import { createReplay, type Replay } from '../../src/replay/replay.ts';
import { tracksOf } from '../../src/replay/tracks.ts';
import { randomInputs } from '../game/invariants.ts';

export function setupOf(level: Level, seed: number, difficulty: Difficulty, seats: Partial<SeatSetup>[] = [{}]): Setup {
  const filled = seats.map((changes) => freshSeat(level, difficulty, changes));
  return { edition: LATEST_EDITION, level, seed, overrides: {}, difficulty, stage: 0, seats: filled };
}

/** Records a battle until it is over or has lasted `ticks`. */
export function recordBattle(
  setup: Setup,
  ticks: number,
  nextInputs: () => Input[] = randomInputs(setup.seed, setup.seats.length),
): Replay {
  const state = createBattle(setup);
  const recording = createRecording(setup.seats.length);
  while (state.tick < ticks && !isOver(state)) {
    const inputs = nextInputs();
    record(recording, inputs);
    step(state, inputs);
  }
  return createReplay(state, recording);
}

/** A digest of the state twice a second, which shows changes that have left no trace by the end. */
export function traceOf(replay: Replay): string {
  const state = createBattle(replay.setup);
  const tracks = tracksOf(replay);
  const digest = createHash('sha256');
  for (let tick = 0; tick < replay.summary.ticks; tick++) {
    const inputs = tracks.map((track) => track[tick]!);
    step(state, inputs);
    if (tick % 30 === 0) digest.update(`${replayChecksum(state)} `);
  }
  return digest.digest('hex').slice(0, 16);
}
