import type { Input } from '../game/input.ts';
import { RULES_VERSION } from '../game/rule-sets.ts';

/** Every seat's inputs from a battle's first tick. */
export interface Recording {
  /** The rules it began under. Under any others it would play out differently. */
  rulesVersion: number;
  /** For each seat, an input and then the ticks it lasted, over and over. */
  runs: number[][];
}

export function createRecording(seats: number): Recording {
  return { rulesVersion: RULES_VERSION, runs: Array.from({ length: seats }, () => []) };
}

export const copyRecording = (recording: Recording): Recording => ({
  ...recording,
  runs: recording.runs.map((runs) => runs.slice()),
});

export function record(recording: Recording, inputs: readonly Input[]): void {
  recording.runs.forEach((runs, seat) => {
    const input = inputs[seat]!;
    if (runs[runs.length - 2] === input) runs[runs.length - 1]! += 1;
    else runs.push(input, 1);
  });
}
