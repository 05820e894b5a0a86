// Every length in the rules is a whole number of quarter pixels, so a battle runs the same everywhere.
export const PIXEL = 4;
export const PIECE = 4 * PIXEL;
export const CELL = 8 * PIXEL;
export const TANK = 16 * PIXEL;

export const TICKS_PER_SECOND = 60;
