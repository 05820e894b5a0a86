import { FIRE } from '../game/input.ts';
import { refuse } from '../levels/refusal.ts';
import { readBits, writeBits, type CodeBit } from './range-coder.ts';
import type { Recording } from './recording.ts';

/** One seat's input for every tick. */
export type Track = Uint8Array;

/** Each thumb has its own rhythm, so steering and firing pack far smaller apart than together. */
const CHANNELS = [0xff ^ FIRE, FIRE];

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
export function runsOf(track: Track): number[] {
  const runs: number[] = [];
  for (const input of track) {
    if (runs.at(-2) === input) runs[runs.length - 1]! += 1;
    else runs.push(input, 1);
  }
  return runs;
}

/** How long something has lasted: exactly while that is short, then by powers of two. Under 64. */
const ageOf = (ticks: number) => (ticks < 16 ? ticks : 43 - Math.clz32(ticks));

/** The contexts of the three kinds of bit lie apart. */
const [TURNS, STEERING, TRIGGER] = [0, 1 << 16, 2 << 16];

/** Each tick says whether the steering changes, and if so to what, and then whether the trigger does. */
function codeTrack(track: Track, code: CodeBit): void {
  let [steering, steeredAt, trigger, triggeredAt] = [0, 0, 0, 0];
  for (let tick = 0; tick < track.length; tick++) {
    const wanted = track[tick]! & ~FIRE;
    const turns = code(TURNS + (ageOf(tick - steeredAt) << 1) + Number(steering > 0), Number(wanted !== steering));
    if (turns) {
      let bits = 1;
      for (let place = 7; place >= 0; place--)
        bits = 2 * bits + code(STEERING + (steering << 8) + bits, (wanted >> place) & 1);
      [steering, steeredAt] = [bits & 0xff & ~FIRE, tick];
    }
    const context =
      TRIGGER + (ageOf(tick - triggeredAt) << 3) + 4 * Number(trigger > 0) + 2 * turns + Number(steering > 0);
    if (code(context, Number((track[tick]! & FIRE) !== trigger))) [trigger, triggeredAt] = [trigger ^ FIRE, tick];
    track[tick] = steering | trigger;
  }
}

const codeTracks = (tracks: readonly Track[]) => (code: CodeBit) => tracks.forEach((track) => codeTrack(track, code));
const emptyTracks = (seats: number, ticks: number) => Array.from({ length: seats }, () => new Uint8Array(ticks));

export const packTracks = (tracks: readonly Track[]) => writeBits(codeTracks(tracks));

export function unpackTracks(bytes: Uint8Array, seats: number, ticks: number): Track[] {
  const tracks = emptyTracks(seats, ticks);
  readBits(bytes, codeTracks(tracks));
  return tracks;
}

/** Formats 1 and 2: for each track and channel, the lengths of its runs and then their values, a byte each. */
export function unpackRuns(bytes: Uint8Array, seats: number, ticks: number): Track[] {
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

  const tracks = emptyTracks(seats, ticks);
  for (const track of tracks) for (const mask of CHANNELS) readChannel(track, mask);
  return offset === bytes.length ? tracks : refuse({ code: 'replayDamaged' });
}
