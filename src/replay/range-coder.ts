import type { Bytes } from '../formats/bytes.ts';
import { refuse } from '../levels/refusal.ts';

// Binary arithmetic coding that learns each context's odds as it goes. A bit that was expected takes a small fraction
// of a bit, which deflate cannot do. Every figure here is part of the replay format.

/** Writes `bit` and returns it, or reads one and ignores `bit`. So one function describes a format in both directions. */
export type CodeBit = (context: number, bit: number) => number;

const SCALE = 4096;
/** A context's counts are halved at this total, so that it follows a change of habit. */
const MEMORY = 1024;

/** The interval that the bits so far have narrowed down. `shift` is handed each leading byte once that is settled. */
function createInterval(shift: (byte: number) => void) {
  const counts = new Map<number, [number, number]>();
  let [low, high] = [0, 0xffffffff];
  return {
    low: () => low,
    /** `decide` is given the highest value that stands for a 1. */
    narrow(context: number, decide: (split: number) => number): number {
      const seen = counts.get(context) ?? [0, 0];
      counts.set(context, seen);
      const odds = 1 + Math.floor(((SCALE - 2) * (3 * seen[1] + 1)) / (3 * (seen[0] + seen[1]) + 2));
      const split = low + Math.floor(((high - low) * odds) / SCALE);
      const bit = decide(split);
      if (bit) high = split;
      else low = split + 1;
      seen[bit]! += 1;
      if (seen[0] + seen[1] === MEMORY) counts.set(context, [seen[0] >> 1, seen[1] >> 1]);
      while (low >>> 24 === high >>> 24) {
        shift(low >>> 24);
        [low, high] = [(low << 8) >>> 0, ((high << 8) | 0xff) >>> 0];
      }
      return bit;
    },
  };
}

export function writeBits(write: (code: CodeBit) => void): Bytes {
  const bytes: number[] = [];
  const interval = createInterval((byte) => bytes.push(byte));
  write((context, bit) => interval.narrow(context, () => bit));
  for (const place of [24, 16, 8, 0]) bytes.push((interval.low() >>> place) & 0xff);
  return Uint8Array.from(bytes);
}

/** Throws a `Refusal` unless `read` takes exactly these bytes. */
export function readBits(bytes: Uint8Array, read: (code: CodeBit) => void): void {
  let [offset, value] = [0, 0];
  const shift = () => (value = ((value << 8) | (bytes[offset++] ?? refuse({ code: 'replayDamaged' }))) >>> 0);
  while (offset < 4) shift();
  const interval = createInterval(shift);
  read((context) => interval.narrow(context, (split) => Number(value <= split)));
  if (offset !== bytes.length) refuse({ code: 'replayDamaged' });
}
