import type { Spot } from '../game/geometry.ts';
import { RULE_SETS } from '../game/rule-sets.ts';
import type { Level } from '../game/setup.ts';
import type { Grid } from '../game/terrain.ts';
import { drawBase } from './base-art.ts';
import { DANGER, SEAT_COLOURS, sceneryOf } from './palette.ts';
import { fill, square, stroke, type Pen } from './pen.ts';
import { createAtlas, type Atlas, type Sheet } from './sheet.ts';
import { drawTank } from './tank-art.ts';
import { createTiles, type Tiles } from './terrain-art.ts';
import { openWater, paintForest, paintGround, wholeOf } from './terrain-painter.ts';

interface Kit {
  atlas: Atlas;
  tiles: Tiles;
  markers: Sheet;
}

/** Enough for every chapter at two sizes. */
const KITS_KEPT = 10;
/** Smaller cells are painted at this size and scaled down, so that brick still looks like brick. */
const SMALLEST_CELL = 8;

const BASE_MARKER = 0;
const GATE_MARKER = 1;
const FIRST_START_MARKER = 2;
const USUAL_HULLS = Object.values(RULE_SETS).map(({ hull }) => hull);

const kits = new Map<string, Kit>();

function drawMarker(pen: Pen, marker: number): void {
  if (marker === BASE_MARKER) return drawBase(pen);
  if (marker === GATE_MARKER) {
    fill(pen, `${DANGER}30`, square(7, 2));
    stroke(pen, DANGER, 0.9, square(7, 2));
    return stroke(pen, '#ffc2c8', 1.6, 'M-3.5-3.8L0-.8l3.5-3M-3.5 1L0 4l3.5-3');
  }
  const start = marker - FIRST_START_MARKER;
  drawTank(pen, {
    kind: USUAL_HULLS[start % USUAL_HULLS.length]!,
    colour: SEAT_COLOURS[Math.floor(start / USUAL_HULLS.length)],
  });
}

/** The baked art for one size and chapter. Those last used are kept, so that a list of levels bakes it once. */
function kitFor(cell: number, chapter: number): Kit {
  const key = `${cell} ${chapter}`;
  let kit = kits.get(key);
  if (!kit) {
    const atlas = createAtlas(cell);
    kit = { atlas, tiles: createTiles(atlas, sceneryOf(chapter)), markers: atlas.sheet(11, 1, drawMarker) };
  }
  kits.delete(key);
  kits.set(key, kit);
  for (const [oldKey, old] of [...kits].slice(0, -KITS_KEPT)) {
    old.atlas.release();
    kits.delete(oldKey);
  }
  return kit;
}

/** Paints the grid as large as fits, centred, then lets `decorate` draw on it in field pixels. */
export function paintGrid(
  canvas: HTMLCanvasElement,
  grid: Grid,
  chapter: number,
  decorate: (pen: Pen, kit: Kit) => void,
): void {
  const fitted = Math.min(canvas.width / grid.columns, canvas.height / grid.rows);
  const cell = Math.max(Math.ceil(fitted), SMALLEST_CELL);
  const kit = kitFor(cell, chapter);
  const draft = new OffscreenCanvas(grid.columns * cell, grid.rows * cell);
  const pen = draft.getContext('2d', { willReadFrequently: true })!;

  paintGround(pen, kit.tiles, grid, wholeOf(grid));
  const water = openWater(grid, cell);
  if (water) {
    pen.fillStyle = pen.createPattern(kit.tiles.ripples.frame(0), 'repeat')!;
    pen.fill(water);
  }
  paintForest(pen, kit.tiles, grid, wholeOf(grid));
  pen.scale(cell / 8, cell / 8);
  decorate(pen, kit);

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
  paintGrid(canvas, level, chapter, (pen, { markers, tiles }) => {
    pen.resetTransform();
    const mark = (marker: number, spot: Spot | null) =>
      spot &&
      pen.drawImage(
        markers.frame(marker),
        (spot.column + 1) * tiles.cell - markers.left,
        (spot.row + 1) * tiles.cell - markers.top,
      );

    level.starts.forEach((start, seat) =>
      mark(FIRST_START_MARKER + seat * USUAL_HULLS.length + USUAL_HULLS.indexOf(hull), start),
    );
    if (goal !== 'defend') return;
    mark(BASE_MARKER, level.base);
    for (const gate of level.gates) mark(GATE_MARKER, gate);
  });
}
