import type { Spot } from '../game/geometry.ts';
import { RULE_SETS } from '../game/rule-sets.ts';
import type { Level } from '../game/setup.ts';
import type { Grid } from '../game/terrain.ts';
import { drawBase } from './art/base.ts';
import { DANGER, SEAT_COLOURS, sceneryOf } from './palette.ts';
import { fill, square, stroke, type Ctx } from './art/shapes.ts';
import { createAtlas, type Atlas, type Sheet } from './atlas.ts';
import { drawTank, isFirstKind } from './art/tanks.ts';
import { LATER_TANKS } from './later/art/tanks.ts';
import { createTiles, type Tiles } from './art/terrain.ts';
import { openWater, paintForest, paintGround, wholeOf } from './terrain-painter.ts';

interface Tileset {
  atlas: Atlas;
  tiles: Tiles;
  markers: Sheet;
}

/** Enough for every chapter at two sizes. */
const TILESETS_KEPT = 10;
/** Smaller cells are painted at this size and scaled down, so that brick still looks like brick. */
const SMALLEST_CELL = 8;

const BASE_MARKER = 0;
const GATE_MARKER = 1;
const FIRST_START_MARKER = 2;
const USUAL_HULLS = Object.values(RULE_SETS).map(({ hull }) => hull);

const tilesets = new Map<string, Tileset>();

function drawMarker(ctx: Ctx, marker: number): void {
  if (marker === BASE_MARKER) return drawBase(ctx);
  if (marker === GATE_MARKER) {
    fill(ctx, `${DANGER}30`, square(7, 2));
    stroke(ctx, DANGER, 0.9, square(7, 2));
    return stroke(ctx, '#ffc2c8', 1.6, 'M-3.5-3.8L0-.8l3.5-3M-3.5 1L0 4l3.5-3');
  }
  const start = marker - FIRST_START_MARKER;
  const kind = USUAL_HULLS[start % USUAL_HULLS.length]!;
  const paint = isFirstKind(kind) ? drawTank : LATER_TANKS[kind];
  paint(ctx, { kind, colour: SEAT_COLOURS[Math.floor(start / USUAL_HULLS.length)] }, 0);
}

/** The baked art for one size and chapter. Those last used are kept, so that a list of levels bakes it once. */
function tilesetFor(cell: number, chapter: number): Tileset {
  const key = `${cell} ${chapter}`;
  let tileset = tilesets.get(key);
  if (!tileset) {
    const atlas = createAtlas(cell);
    tileset = { atlas, tiles: createTiles(atlas, sceneryOf(chapter)), markers: atlas.sheet(11, 1, drawMarker) };
  }
  tilesets.delete(key);
  tilesets.set(key, tileset);
  for (const [oldKey, old] of [...tilesets].slice(0, -TILESETS_KEPT)) {
    old.atlas.release();
    tilesets.delete(oldKey);
  }
  return tileset;
}

/** Paints the grid as large as fits, centred, then lets `decorate` draw on it in field pixels. */
export function paintGrid(
  canvas: HTMLCanvasElement,
  grid: Grid,
  chapter: number,
  decorate: (ctx: Ctx, tileset: Tileset) => void,
): void {
  const fitted = Math.min(canvas.width / grid.columns, canvas.height / grid.rows);
  const cell = Math.max(Math.ceil(fitted), SMALLEST_CELL);
  const tileset = tilesetFor(cell, chapter);
  const draft = new OffscreenCanvas(grid.columns * cell, grid.rows * cell);
  const ctx = draft.getContext('2d', { willReadFrequently: true })!;

  paintGround(ctx, tileset.tiles, grid, wholeOf(grid));
  const water = openWater(grid, cell);
  if (water) {
    ctx.fillStyle = ctx.createPattern(tileset.tiles.ripples.frame(0), 'repeat')!;
    ctx.fill(water);
  }
  paintForest(ctx, tileset.tiles, grid, wholeOf(grid));
  ctx.scale(cell / 8, cell / 8);
  decorate(ctx, tileset);

  const [width, height] = [Math.round(grid.columns * fitted), Math.round(grid.rows * fitted)];
  const target = canvas.getContext('2d')!;
  target.clearRect(0, 0, canvas.width, canvas.height);
  target.imageSmoothingQuality = 'high';
  target.drawImage(draft, (canvas.width - width) >> 1, (canvas.height - height) >> 1, width, height);
  draft.width = 0;
}

/** Paints the whole level, with its base, starts and gates, as large as fits the canvas's backing store. */
export function paintLevel(canvas: HTMLCanvasElement, level: Level, chapter: number): void {
  const { goal, hull } = RULE_SETS[level.ruleSet];
  paintGrid(canvas, level, chapter, (ctx, { markers, tiles }) => {
    ctx.resetTransform();
    const mark = (marker: number, spot: Spot | null) =>
      spot &&
      ctx.drawImage(
        markers.frame(marker),
        (spot.column + 1) * tiles.cell - markers.left,
        (spot.row + 1) * tiles.cell - markers.top,
      );

    level.starts.forEach((start, seat) =>
      mark(FIRST_START_MARKER + seat * USUAL_HULLS.length + USUAL_HULLS.indexOf(hull), start),
    );
    if (goal === 'kills') return;
    mark(BASE_MARKER, level.base);
    for (const gate of level.gates) mark(GATE_MARKER, gate);
  });
}
