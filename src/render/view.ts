import type { Grid } from '../game/terrain.ts';

const STANDARD_CELLS = 26;
/** A larger field shows whole only if its tanks would be this many CSS pixels. */
const READABLE_TANK = 24;

export interface Room {
  /** CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
}

/** Device pixels. A cell is a whole number of them, so that tiles are sharp and meet without seams. */
export interface View {
  cell: number;
  width: number;
  height: number;
  /** Whether only a part of the field shows. */
  following: boolean;
}

export function chooseView(room: Room, { columns, rows }: Omit<Grid, 'cells'>, canFollow: boolean): View {
  const width = Math.floor(room.width * room.pixelRatio);
  const height = Math.floor(room.height * room.pixelRatio);
  const cellFor = (across: number, down: number) => Math.max(1, Math.floor(Math.min(width / across, height / down)));
  const whole = cellFor(columns, rows);
  const standard = cellFor(STANDARD_CELLS, STANDARD_CELLS);
  const following = canFollow && whole < standard && (2 * whole) / room.pixelRatio < READABLE_TANK;

  return following
    ? {
        cell: standard,
        width: Math.min(width, columns * standard),
        height: Math.min(height, rows * standard),
        following,
      }
    : { cell: whole, width: columns * whole, height: rows * whole, following };
}

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));
export const between = (from: number, to: number, share: number) => from + (to - from) * share;
