import { MAX_ENEMIES_AT_ONCE } from '../game/setup.ts';

/** A map's sides, in cells. */
export const MIN_SIDE = 16;
export const MAX_SIDE = 64;

export const MAX_ENEMIES = 200;
/** In characters. */
export const MAX_LEVEL_NAME = 40;

/** In bytes. */
export const MAX_LEVEL_FILE = 256 * 1024;
export const MAX_INFLATED_LINK = 64 * 1024;

/** The shortest and longest time that the goal `hold` may ask for. */
export const HOLD_SECONDS = [10, 600] as const;

/** The header's keys that take a whole number, with its least and greatest value. */
export const RANGES = {
  pace: [1, 35],
  par: [1, 7200],
  'player-speed': [50, 200],
  'enemy-speed': [50, 200],
  'bullet-speed': [50, 200],
  'at-once': [1, MAX_ENEMIES_AT_ONCE],
  lives: [1, 99],
} as const;
