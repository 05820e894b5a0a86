import { FIRE } from '../game/input.ts';
import type { Bytes } from '../formats/bytes.ts';
import { refuse } from '../levels/refusal.ts';
import type { Recording } from './recording.ts';

/** One seat's input for every tick. */
export type Track = Uint8Array;

/** Each thumb has its own rhythm, so steering and firing pack far smaller apart than together. */
const CHANNELS = [0xff ^ FIRE, FIRE];
const LONGEST_RUN = 255;

export function tracksOf({ recording, summary }: { recording: Recording; summary: { ticks: number } }): Track[] {
  return recording.runs.map((runs) => {
    const track = new Uint8Array(summary.ticks);
    for (let index = 0, tick = 0; index < runs.length; index += 2) {
      track.fill(runs[index]!, tick, (tick += runs[index + 1]!));
    }
    return track;
  });
}

/** A track as `Recording` holds it: an input and then the ticks it lasted, over and over. */
export function runsOf(track: Track, longest = Infinity): number[] {
  const runs: number[] = [];
  for (const input of track) {
    if (runs.at(-2) === input && runs.at(-1)! < longest) runs[runs.length - 1]! += 1;
    else runs.push(input, 1);
  }
  return runs;
}

/** For each track and channel, the lengths of its runs and then their values, a byte each. */
export function packTracks(tracks: readonly Track[]): Bytes[] {
  return tracks.flatMap((track) =>
    CHANNELS.flatMap((mask) => {
      const channel = track.map((input) => input & mask);
      const runs = Uint8Array.from(runsOf(channel, LONGEST_RUN));
      return [runs.filter((_, index) => index % 2 === 1), runs.filter((_, index) => index % 2 === 0)];
    }),
  );
}

export function unpackTracks(bytes: Uint8Array, seats: number, ticks: number): Track[] {
  let offset = 0;
  const next = () => bytes[offset++] ?? refuse({ code: 'replayDamaged' });

  const readChannel = (track: Track, mask: number) => {
    const start = offset;
    let total = 0;
    while (total < ticks) total += next() || refuse({ code: 'replayDamaged' });
    if (total > ticks) refuse({ code: 'replayDamaged' });

    let tick = 0;
    for (const length of bytes.subarray(start, offset)) {
      const value = next() & mask;
      for (const end = tick + length; tick < end; tick++) track[tick]! |= value;
    }
  };

  const tracks = Array.from({ length: seats }, () => new Uint8Array(ticks));
  for (const track of tracks) for (const mask of CHANNELS) readChannel(track, mask);
  return offset === bytes.length ? tracks : refuse({ code: 'replayDamaged' });
}
