import { DIRECTIONS, DX, DY } from '../game/geometry.ts';
import { ALL_PIECES, BARREL, BRICK, FOREST, ICE, isInside, STEEL, terrainAt, TREE, WATER } from '../game/terrain.ts';
import type { Grid, Terrain } from '../game/terrain.ts';
import { noise, type Ctx } from './art/shapes.ts';
import type { Sheet } from './atlas.ts';
import type { Tiles } from './art/terrain.ts';

/** Without `pieces`, all brick is whole. */
type Ground = Grid & { pieces?: readonly number[] };

/** Cells, with `right` and `bottom` just outside. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const wholeOf = (grid: Grid): Area => ({ left: 0, top: 0, right: grid.columns, bottom: grid.rows });

/** A bit for each direction in which the cell's terrain goes on. Rivers run on past the edge. */
function joinsOf(grid: Grid, column: number, row: number): number {
  let joins = 0;
  for (const direction of DIRECTIONS) {
    const [x, y] = [column + DX[direction], row + DY[direction]];
    if (!isInside(grid, x, y) || terrainAt(grid, x, y) === terrainAt(grid, column, row)) joins |= 1 << direction;
  }
  return joins;
}

/** Trees pair up into big ones from the top left. Returns which quarter of one this cell is, or 4 for a small tree. */
export function treePart(grid: Grid, column: number, row: number): number {
  const isTree = (x: number, y: number) => isInside(grid, x, y) && terrainAt(grid, x, y) === TREE;
  function partAt(x: number, y: number): number {
    let [across, down] = [0, 0];
    while (isTree(x - across - 1, y)) across++;
    while (isTree(x, y - down - 1)) down++;
    return isTree(x, y) ? (across % 2) + 2 * (down % 2) : 4;
  }
  const part = partAt(column, row);
  const [left, top] = [column - (part & 1), row - (part >> 1)];
  return [0, 1, 2, 3].every((other) => partAt(left + (other & 1), top + (other >> 1)) === other) ? part : 4;
}

/** Calls `visit` for the area and the cells around it, whose shadows and leaves reach in. */
function forCells(grid: Grid, area: Area, visit: (terrain: Terrain, column: number, row: number) => void): void {
  for (let row = area.top - 1; row <= area.bottom; row++) {
    for (let column = area.left - 1; column <= area.right; column++) {
      if (isInside(grid, column, row)) visit(terrainAt(grid, column, row), column, row);
    }
  }
}

function lay(ctx: Ctx, { cell, middle }: Tiles, sheet: Sheet, frame: number, column: number, row: number): void {
  ctx.drawImage(sheet.frame(frame), column * cell + middle - sheet.left, row * cell + middle - sheet.top);
}

const variationAt = (column: number, row: number, count: number) => Math.floor(noise(column + row * 71) * count);

/** Everything but the forest. It spills over the area's edge, so clip first when patching. */
export function paintGround(ctx: Ctx, tiles: Tiles, grid: Ground, area: Area): void {
  const soil = tiles.ground.frame(0);
  const size = soil.width;
  const firstPatch = (cells: number) => Math.max(0, Math.floor(((cells - 1) * tiles.cell) / size)) * size;
  for (let y = firstPatch(area.top); y <= area.bottom * tiles.cell; y += size) {
    for (let x = firstPatch(area.left); x <= area.right * tiles.cell; x += size) ctx.drawImage(soil, x, y);
  }

  const piecesAt = (column: number, row: number) => grid.pieces?.[row * grid.columns + column] || ALL_PIECES;
  forCells(grid, area, (terrain, column, row) => {
    if (terrain === WATER) lay(ctx, tiles, tiles.water, joinsOf(grid, column, row), column, row);
    if (terrain === ICE)
      lay(ctx, tiles, tiles.ice, joinsOf(grid, column, row) + 16 * variationAt(column, row, 5), column, row);
  });
  forCells(grid, area, (terrain, column, row) => {
    if (terrain === BRICK || terrain === STEEL || terrain === TREE || terrain === FOREST) {
      lay(ctx, tiles, tiles.shadow, piecesAt(column, row), column, row);
    }
  });
  forCells(grid, area, (terrain, column, row) => {
    if (terrain === BRICK)
      lay(ctx, tiles, tiles.brick, piecesAt(column, row) + 16 * variationAt(column, row, 2), column, row);
    if (terrain === STEEL) lay(ctx, tiles, tiles.steel, 0, column, row);
    if (terrain === BARREL) lay(ctx, tiles, tiles.barrel, 0, column, row);
    if (terrain === TREE) lay(ctx, tiles, tiles.tree, treePart(grid, column, row), column, row);
  });
}

export function paintForest(ctx: Ctx, tiles: Tiles, grid: Grid, area: Area): void {
  forCells(grid, area, (terrain, column, row) => {
    if (terrain === FOREST) lay(ctx, tiles, tiles.undergrowth, 0, column, row);
  });
  forCells(grid, area, (terrain, column, row) => {
    if (terrain === FOREST) lay(ctx, tiles, tiles.leaves, variationAt(column, row, 8), column, row);
  });
}

/** Open water, clear of its banks, in device pixels; or null if there is none. */
export function openWater(grid: Grid, cell: number): Path2D | null {
  let water: Path2D | null = null;
  const bank = Math.round(cell / 6);
  for (let index = 0; index < grid.cells.length; index++) {
    if (grid.cells[index] !== WATER) continue;
    const [column, row] = [index % grid.columns, Math.floor(index / grid.columns)];
    const joins = joinsOf(grid, column, row);
    const inset = (bit: number) => (joins & bit ? 0 : bank);
    water ??= new Path2D();
    water.rect(column * cell + inset(8), row * cell + inset(1), cell - inset(8) - inset(2), cell - inset(1) - inset(4));
  }
  return water;
}
