import type { Input } from '../game/input.ts';

/** Every seat's inputs from a battle's first tick. */
export interface Recording {
  /** For each seat, an input and then the ticks it lasted, over and over. Only the last of these ever changes. */
  runs: number[][];
}

export const createRecording = (seats: number): Recording => ({ runs: Array.from({ length: seats }, () => []) });

export const copyRecording = ({ runs }: Recording): Recording => ({ runs: runs.map((seat) => seat.slice()) });

export function record(recording: Recording, inputs: readonly Input[]): void {
  recording.runs.forEach((runs, seat) => {
    const input = inputs[seat]!;
    if (runs[runs.length - 2] === input) runs[runs.length - 1]! += 1;
    else runs.push(input, 1);
  });
}
