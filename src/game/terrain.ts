import { DIRECTIONS, DX, DY, type Point, type Spot } from './geometry.ts';
import { CELL, cellOf, TANK } from './units.ts';

// These numbers are stored in saved battles: add to them, never renumber.
export const GROUND = 0;
export const BRICK = 1;
export const STEEL = 2;
export const WATER = 3;
export const FOREST = 4;
export const ICE = 5;
export const TREE = 6;
export const BASE = 7;
export const BARREL = 8;

/** A `character` stands for it in level text. */
export const TERRAINS = [
  { name: 'ground', character: '.', stopsTanks: false, stopsBullets: false },
  { name: 'brick', character: '#', stopsTanks: true, stopsBullets: true },
  { name: 'steel', character: '@', stopsTanks: true, stopsBullets: true },
  { name: 'water', character: '~', stopsTanks: true, stopsBullets: false },
  { name: 'forest', character: '%', stopsTanks: false, stopsBullets: false },
  { name: 'ice', character: '-', stopsTanks: false, stopsBullets: false },
  { name: 'tree', character: 'T', stopsTanks: true, stopsBullets: true },
  { name: 'base', character: 'H', stopsTanks: true, stopsBullets: true },
  { name: 'barrel', character: '*', stopsTanks: true, stopsBullets: true },
] as const;

/** An index of `TERRAINS`. */
export type Terrain = IndexOf<keyof typeof TERRAINS>;
type IndexOf<Key> = Key extends `${infer Index extends number}` ? Index : never;
export type TerrainName = (typeof TERRAINS)[number]['name'];

/** Cells in reading order. */
export interface Grid {
  columns: number;
  rows: number;
  cells: Terrain[];
}

/** A grid in battle, where brick crumbles piece by piece. */
export interface Field extends Grid {
  /** For each brick cell, the pieces left: 1 top-left, 2 top-right, 4 bottom-left, 8 bottom-right. */
  pieces: number[];
}

export const ALL_PIECES = 0b1111;
export const pieceBit = (pieceColumn: number, pieceRow: number) => 1 << ((pieceColumn & 1) + 2 * (pieceRow & 1));

export const isInside = (grid: Grid, column: number, row: number) =>
  column >= 0 && row >= 0 && column < grid.columns && row < grid.rows;

/** Beyond the edge everything counts as tree: solid, and never broken. */
export function terrainAt(grid: Grid, column: number, row: number): Terrain {
  return isInside(grid, column, row) ? grid.cells[row * grid.columns + column]! : TREE;
}

const revisions = new WeakMap<Field, number>();

/** Rises whenever a cell of this very field changes, so that what is worked out from its cells can be kept until then. */
export const revisionOf = (field: Field) => revisions.get(field) ?? 0;

export function setTerrain(field: Field, index: number, terrain: Terrain): void {
  revisions.set(field, revisionOf(field) + 1);
  field.cells[index] = terrain;
  field.pieces[index] = terrain === BRICK ? ALL_PIECES : 0;
}

/** Whether a tank with this top-left corner is clear of solid terrain and the edge. */
export function fitsTank(grid: Grid, x: number, y: number, hovers = false): boolean {
  const { columns, rows, cells } = grid;
  if (x < 0 || y < 0 || x + TANK > columns * CELL || y + TANK > rows * CELL) return false;
  for (let row = cellOf(y); row * CELL < y + TANK; row++) {
    for (let column = cellOf(x); column * CELL < x + TANK; column++) {
      const terrain = cells[row * columns + column]!;
      if (terrain !== GROUND && TERRAINS[terrain].stopsTanks && !(hovers && terrain === WATER)) return false;
    }
  }
  return true;
}

/** The cells that a square with this top-left corner touches, even beyond the edge. */
export function cellsTouched({ x, y }: Point, side: number): Spot[] {
  const cells: Spot[] = [];
  for (let row = Math.floor(y / CELL); row * CELL < y + side; row++) {
    for (let column = Math.floor(x / CELL); column * CELL < x + side; column++) cells.push({ column, row });
  }
  return cells;
}

export const indexOf = ({ columns }: Grid, { column, row }: Spot) => row * columns + column;
export const cellAt = ({ columns }: Grid, index: number): Spot => ({
  column: index % columns,
  row: Math.floor(index / columns),
});

export const cellsUnder = ({ column, row }: Spot): Spot[] => [
  { column, row },
  { column: column + 1, row },
  { column, row: row + 1 },
  { column: column + 1, row: row + 1 },
];

/** Whether a tank can get through this terrain, shooting its way if need be. */
export const isDiggable = (terrain: Terrain) =>
  terrain === BRICK || terrain === BARREL || !TERRAINS[terrain].stopsTanks;

/** Every spot a tank can get to from `start`, nearest first, through the cells that `isPassable` allows. */
export function reachableSpots(
  grid: Grid,
  start: Spot,
  isPassable: (terrain: Terrain, cell: Spot) => boolean = isDiggable,
): Spot[] {
  const { columns, rows, cells } = grid;
  const isOpen = (column: number, row: number) => isPassable(cells[row * columns + column]!, { column, row });
  const reached = [start];
  const seen = new Uint8Array(cells.length);
  seen[indexOf(grid, start)] = 1;
  for (const from of reached) {
    for (const direction of DIRECTIONS) {
      const column = from.column + DX[direction];
      const row = from.row + DY[direction];
      if (column < 0 || row < 0 || column > columns - 2 || row > rows - 2 || seen[row * columns + column]) continue;
      seen[row * columns + column] = 1;
      if (isOpen(column, row) && isOpen(column + 1, row) && isOpen(column, row + 1) && isOpen(column + 1, row + 1))
        reached.push({ column, row });
    }
  }
  return reached;
}
