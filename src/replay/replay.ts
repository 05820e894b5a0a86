import { replayChecksum } from '../game/checksum.ts';
import type { Setup } from '../game/setup.ts';
import type { Outcome, State } from '../game/state.ts';
import { copyRecording, type Recording } from './recording.ts';

/** How a recorded battle ended. It can be shown without rerunning. */
export interface Summary {
  ticks: number;
  /** Null for a battle that was left undecided. */
  outcome: Outcome | null;
  seats: { score: number; kills: number }[];
  /** Of the final state. */
  checksum: number;
}

export interface Replay {
  setup: Setup;
  recording: Recording;
  summary: Summary;
}

/** The replay of a battle so far. Playing on does not change it. */
export function createReplay(state: State, recording: Recording): Replay {
  return { setup: state.setup, recording: copyRecording(recording), summary: summarise(state) };
}

export function summarise(state: State): Summary {
  const seats = state.seats.map(({ score, kills }) => ({ score, kills }));
  return { ticks: state.tick, outcome: state.outcome, seats, checksum: replayChecksum(state) };
}
