// Every length in the rules is a whole number of quarter pixels, so a battle runs the same everywhere.
export const PIXEL = 4;
export const PIECE = 4 * PIXEL;
export const CELL = 8 * PIXEL;
export const TANK = 16 * PIXEL;

// Shifts and masks round down as `Math.floor` does, and are several times quicker than dividing.

/** The column or row of pieces, or of cells, that a coordinate lies in. */
export const pieceOf = (coordinate: number) => coordinate >> 4;
export const cellOf = (coordinate: number) => coordinate >> 5;
/** How far a coordinate lies into its cell. */
export const intoCell = (coordinate: number) => coordinate & (CELL - 1);

export const TICKS_PER_SECOND = 60;
