// A wide screen shows a run's tall field turned a quarter clockwise: its top is on the right, and its base on the left.
import type { Direction, Point, Spot } from '../../game/geometry.ts';
import { directionOf, makeInput, type Input } from '../../game/input.ts';
import type { Setup } from '../../game/setup.ts';
import type { Grid } from '../../game/terrain.ts';
import { CELL, TANK } from '../../game/units.ts';

/** Only a run's field is ever turned. Other levels are seen as their authors drew them. */
export const isTurnable = ({ run, level }: Setup) => run !== undefined && level.rows > level.columns;

/** A tall field fits larger turned in any box that is wider than it is high. */
export const isShownTurned = (setup: Setup, box: { width: number; height: number }) =>
  isTurnable(setup) && box.width > box.height;

export const screenDirection = (onField: Direction) => ((onField + 1) % 4) as Direction;
export const fieldDirection = (onScreen: Direction) => ((onScreen + 3) % 4) as Direction;

/** What the rules must be told, for a tank to go the way that was pressed on a turned screen. */
export function fieldInput(pressed: Input): Input {
  const direction = directionOf(pressed);
  return direction === null ? pressed : pressed - makeInput(direction) + makeInput(fieldDirection(direction));
}

export type QuarterTurn = ReturnType<typeof quarterTurn>;

/** From places on this field to places on the screen. */
export function quarterTurn({ columns, rows }: Omit<Grid, 'cells'>) {
  return {
    centre: ({ x, y }: Point): Point => ({ x: rows * CELL - y, y: x }),
    /** The top-left corner of something tank-sized, which is another of its corners once it has turned. */
    corner: ({ x, y }: Point): Point => ({ x: rows * CELL - TANK - y, y: x }),
    spot: ({ column, row }: Spot): Spot => ({ column: rows - 2 - row, row: column }),
    /** One value for each cell, in reading order. */
    cells: <Cell>(cells: readonly Cell[]): Cell[] =>
      cells.map((_, index) => cells[(rows - 1 - (index % rows)) * columns + Math.floor(index / rows)]!),
  };
}
