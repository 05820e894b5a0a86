import { CELL, TICKS_PER_SECOND } from '../../units.ts';

// A number for each level, in the units that cards show.

export const cells = (...levels: number[]) => levels.map((length) => Math.round(length * CELL));
export const seconds = (...levels: number[]) => levels.map((time) => Math.round(time * TICKS_PER_SECOND));
