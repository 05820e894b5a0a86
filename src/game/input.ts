import { DIRECTIONS, type Direction } from './geometry.ts';

/** What one seat wants for one tick, in one byte. Thumbs, keys, bots, recordings and peers all yield this. */
export type Input = number;

export const NO_INPUT: Input = 0;

const DIRECTION_BITS = 0b111;
export const FIRE = 0b1000;
export const ASSIST = 0b10000;
export const DASH = 0b100000;

export function makeInput(direction: Direction | null, fire = false, assist = false): Input {
  return (direction === null ? 0 : direction + 1) | (fire ? FIRE : 0) | (assist ? ASSIST : 0);
}

export function directionOf(input: Input): Direction | null {
  const code = input & DIRECTION_BITS;
  return code === 0 ? null : (DIRECTIONS[code - 1] ?? null);
}

export const isFiring = (input: Input) => (input & FIRE) !== 0;
export const isDashPressed = (input: Input) => (input & DASH) !== 0;
export const wantsAssist = (input: Input) => (input & ASSIST) !== 0;
