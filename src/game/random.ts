/** Anything that carries a random stream: a battle, or a bot with its own. */
export interface RandomStream {
  random: number;
}

/** A whole number from 0 up to but not including `bound` (Mulberry32). */
export function randomBelow(stream: RandomStream, bound: number): number {
  stream.random = (stream.random + 0x6d2b79f5) | 0;
  let mixed = Math.imul(stream.random ^ (stream.random >>> 15), stream.random | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 2) % bound;
}

export const oneIn = (stream: RandomStream, odds: number) => randomBelow(stream, odds) === 0;

export function pickOne<T>(stream: RandomStream, choices: readonly T[]): T | undefined {
  return choices.length > 0 ? choices[randomBelow(stream, choices.length)] : undefined;
}

export const between = (stream: RandomStream, least: number, most: number) =>
  least + randomBelow(stream, most - least + 1);

/** From a list that is never empty. */
export const pick = <T>(stream: RandomStream, choices: ArrayLike<T>) => choices[randomBelow(stream, choices.length)]!;

export function shuffled<T>(stream: RandomStream, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(stream, left.length), 1)[0]!);
}
