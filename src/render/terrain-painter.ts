import { DIRECTIONS, DX, DY } from '../game/geometry.ts';
import { ALL_PIECES, BRICK, isInside, STEEL, terrainAt, TERRAINS, TREE, WATER } from '../game/terrain.ts';
import type { Grid, TerrainName } from '../game/terrain.ts';
import { noise, type Ctx } from './art/shapes.ts';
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

const variationAt = (column: number, row: number, count: number) => Math.floor(noise(column + row * 71) * count);
const piecesAt = (grid: Ground, column: number, row: number) =>
  grid.pieces?.[row * grid.columns + column] || ALL_PIECES;

/** The frame of `edges` for a cell of a wall: where each of its pieces meets no piece of the same stuff. */
export function edgesOf(grid: Ground, column: number, row: number): number {
  const terrain = terrainAt(grid, column, row);
  /** In half cells. */
  function stands(x: number, y: number): boolean {
    if (!isInside(grid, x >> 1, y >> 1) || terrainAt(grid, x >> 1, y >> 1) !== terrain) return false;
    return (piecesAt(grid, x >> 1, y >> 1) & (1 << ((x & 1) + 2 * (y & 1)))) > 0;
  }
  let edges = 0;
  for (let piece = 0; piece < 4; piece++) {
    const [x, y] = [2 * column + (piece & 1), 2 * row + (piece >> 1)];
    if (!stands(x, y)) continue;
    for (const direction of DIRECTIONS) {
      if (!stands(x + DX[direction], y + DY[direction])) edges |= 1 << (4 * piece + direction);
    }
  }
  return edges;
}

/** From the bottom up. Tanks drive between `edges` and `undergrowth`. */
type Layer = 'floor' | 'shadow' | 'wall' | 'edges' | 'undergrowth' | 'canopy';

/** A drawing in `art/terrain.ts`, and which of its frames a cell shows, if not the first. */
type Tile = [
  sheet: Exclude<keyof Tiles, 'cell' | 'middle'>,
  frameAt?: (grid: Ground, column: number, row: number) => number,
];

const shadow: Tile = ['shadow', piecesAt];
const edges: Tile = ['edges', edgesOf];

const TERRAIN_TILES: Record<TerrainName, Partial<Record<Layer, Tile>>> = {
  ground: {},
  brick: { shadow, edges, wall: ['brick', (grid, x, y) => piecesAt(grid, x, y) + 16 * variationAt(x, y, 2)] },
  steel: { shadow, edges, wall: ['steel'] },
  water: { floor: ['water', joinsOf] },
  forest: { shadow, undergrowth: ['undergrowth'], canopy: ['leaves', (_, x, y) => variationAt(x, y, 8)] },
  ice: { floor: ['ice', (grid, x, y) => joinsOf(grid, x, y) + 16 * variationAt(x, y, 5)] },
  tree: { shadow, wall: ['tree', treePart] },
  // It is a sprite, because it changes.
  base: {},
  barrel: { wall: ['barrel'] },
};

/** One cell in this many has a prop. */
const PROP_ODDS = 22;

/** What a battle has done to the ground. */
export interface Wear {
  /** The cells as the battle began. */
  original: Grid['cells'];
  paintRemains(): void;
}

/** Takes in the cells around the area too, because their shadows and leaves reach in. */
function forEachCell(grid: Grid, area: Area, visit: (column: number, row: number) => void): void {
  for (let row = area.top - 1; row <= area.bottom; row++) {
    for (let column = area.left - 1; column <= area.right; column++)
      if (isInside(grid, column, row)) visit(column, row);
  }
}

function paintTile(ctx: Ctx, tiles: Tiles, sheet: Tile[0], index: number, column: number, row: number): void {
  const { frame, left, top } = tiles[sheet];
  ctx.drawImage(frame(index), column * tiles.cell + tiles.middle - left, row * tiles.cell + tiles.middle - top);
}

function paintLayers(ctx: Ctx, tiles: Tiles, grid: Ground, area: Area, layers: Layer[]): void {
  for (const layer of layers) {
    forEachCell(grid, area, (column, row) => {
      const tile = TERRAIN_TILES[TERRAINS[terrainAt(grid, column, row)].name][layer];
      if (tile) paintTile(ctx, tiles, tile[0], tile[1]?.(grid, column, row) ?? 0, column, row);
    });
  }
}

/** Everything but the forest. It spills over the area's edge, so clip first when patching. */
export function paintGround(ctx: Ctx, tiles: Tiles, grid: Ground, area: Area, wear?: Wear): void {
  const soil = tiles.ground.frame(0);
  const size = soil.width;
  const firstPatch = (cells: number) => Math.max(0, Math.floor(((cells - 1) * tiles.cell) / size)) * size;
  for (let y = firstPatch(area.top); y <= area.bottom * tiles.cell; y += size) {
    for (let x = firstPatch(area.left); x <= area.right * tiles.cell; x += size) ctx.drawImage(soil, x, y);
  }

  forEachCell(grid, area, (column, row) => {
    const [was, is] = [wear?.original[row * grid.columns + column], terrainAt(grid, column, row)];
    const isBroken = (was === BRICK || was === STEEL) && (is !== was || piecesAt(grid, column, row) !== ALL_PIECES);
    const variation = variationAt(column, row, PROP_ODDS * tiles.prop.length);
    if (isBroken) paintTile(ctx, tiles, 'rubble', variation % tiles.rubble.length, column, row);
    else if (variation < tiles.prop.length) paintTile(ctx, tiles, 'prop', variation, column, row);
  });
  wear?.paintRemains();
  paintLayers(ctx, tiles, grid, area, ['floor', 'shadow', 'wall', 'edges']);
}

export function paintForest(ctx: Ctx, tiles: Tiles, grid: Grid, area: Area): void {
  paintLayers(ctx, tiles, grid, area, ['undergrowth', 'canopy']);
}

/** Open water, clear of its banks, in device pixels; or null if there is none. */
export function openWater(grid: Grid, cell: number): Path2D | null {
  let water: Path2D | null = null;
  const bank = Math.round(cell / 4);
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
