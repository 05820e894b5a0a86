import { clamp } from '../game/geometry.ts';
import type { Grid } from '../game/terrain.ts';

export const STANDARD_FIELD = { columns: 26, rows: 26 };
/** A larger field shows whole only if its tanks would be this many CSS pixels. */
const READABLE_TANK = 24;
/** A run's tall field takes the place of a standard one, so on a phone it must not make tanks any smaller. */
export const READABLE_IN_RUNS = 40;

type Size = Omit<Grid, 'cells'>;

export interface Bounds {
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

export function chooseView(
  bounds: Bounds,
  { columns, rows }: Size,
  canFollow: boolean,
  readable = READABLE_TANK,
): View {
  const width = Math.floor(bounds.width * bounds.pixelRatio);
  const height = Math.floor(bounds.height * bounds.pixelRatio);
  const cellFor = (field: Size) => Math.max(1, Math.floor(Math.min(width / field.columns, height / field.rows)));
  const whole = cellFor({ columns, rows });
  const standard = cellFor(STANDARD_FIELD);
  const following = canFollow && whole < standard && (2 * whole) / bounds.pixelRatio < readable;

  const cell = following ? standard : whole;
  return { cell, following, width: clamp(width, 1, columns * cell), height: clamp(height, 1, rows * cell) };
}

export const between = (from: number, to: number, share: number) => from + (to - from) * share;
