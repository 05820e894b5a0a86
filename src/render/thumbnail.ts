import { createBattle, freshSeat } from '../game/battle.ts';
import { bossOf } from '../game/bosses/bosses.ts';
import { LATEST_EDITION } from '../game/editions.ts';
import { nearestSpot, type Spot } from '../game/geometry.ts';
import { teamBaseSpots } from '../game/goals/arena.ts';
import { isBossKind, type TankKind } from '../game/kinds.ts';
import { RULE_SETS, type GoalName } from '../game/rule-sets.ts';
import { goalOf } from '../game/rules.ts';
import type { Level } from '../game/setup.ts';
import type { Grid } from '../game/terrain.ts';
import { drawBase } from './art/base.ts';
import { DANGER, SEAT_COLOURS, sceneryOf } from './palette.ts';
import { fill, placed, square, stroke, type Ctx } from './art/shapes.ts';
import { createAtlas, type Atlas, type Painter, type Sheet } from './atlas.ts';
import { drawTeamBase } from './art/arena.ts';
import { drawDepot } from './art/hazards.ts';
import { drawBossPortrait, drawTank } from './art/tanks/tanks.ts';
import { createTiles, type Tiles } from './art/terrain.ts';
import { openWater, paintForest, paintGround, wholeOf } from './terrain-painter.ts';
import { quarterTurn } from './turning/quarter-turn.ts';
import { uprightLevel } from './turning/turned-battle.ts';

interface Tileset {
  atlas: Atlas;
  tiles: Tiles;
  markers: Record<string, Sheet>;
}

/** Enough for every chapter at two sizes. */
const TILESETS_KEPT = 10;
/** Smaller cells are painted at this size and scaled down, so that brick still looks like brick. */
const SMALLEST_CELL = 8;

const tilesets = new Map<string, Tileset>();

const tankMarker =
  (kind: TankKind, colour = 0, turns = 0): Painter =>
  (ctx, quarters) =>
    placed(ctx, 0, 0, () => drawTank(ctx, { kind, colour: SEAT_COLOURS[colour] }), turns + quarters / 4);

function drawGate(ctx: Ctx, quarters: number): void {
  fill(ctx, `${DANGER}30`, square(7, 2));
  stroke(ctx, DANGER, 0.9, square(7, 2));
  placed(ctx, 0, 0, () => stroke(ctx, '#ffc2c8', 1.6, 'M-3.5-3.8L0-.8l3.5-3M-3.5 1L0 4l3.5-3'), quarters / 4);
}

/** Draws something tank-sized, or a boss, on a spot. It is baked once for each name, and frame 1 is for a turned field. */
type Mark = (spot: Spot | null | undefined, name: string, paint: Painter) => void;

function markGates(level: Level, mark: Mark): void {
  for (const gate of level.gates) mark(gate, 'gate', drawGate);
}

/** What each goal puts on the field. */
const GOAL_MARKS: Record<GoalName, (level: Level, mark: Mark) => void> = {
  clear: markGates,
  hold: markGates,
  demolish: ({ gates }, mark) => gates.forEach((gate) => mark(gate, 'factory', tankMarker('factory'))),
  escort(level, mark) {
    markGates(level, mark);
    mark(level.depot, 'depot', drawDepot);
    mark(level.lorry, 'lorry', tankMarker('lorry', 0, 0.25));
  },
  boss(level, mark) {
    markGates(level, mark);
    const seats = [freshSeat(level, 'normal')];
    const boss = bossOf(
      createBattle({ edition: LATEST_EDITION, level, seed: 0, overrides: {}, difficulty: 'normal', stage: 0, seats }),
    );
    if (boss) mark(nearestSpot(boss), boss.kind, (ctx) => drawBossPortrait(ctx, boss.kind));
  },
  kills: () => {},
  teams(level, mark) {
    teamBaseSpots(level).forEach((spot, team) => mark(spot, `base ${team}`, (ctx) => drawTeamBase(ctx, team)));
  },
};

/** The baked art for one size and chapter. Those last used are kept, so that a list of levels bakes it once. */
function tilesetFor(cell: number, chapter: number): Tileset {
  const key = `${cell} ${chapter}`;
  let tileset = tilesets.get(key);
  if (!tileset) {
    const atlas = createAtlas(cell);
    tileset = { atlas, tiles: createTiles(atlas, sceneryOf(chapter)), markers: {} };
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
export function paintLevel(canvas: HTMLCanvasElement, shown: Level, chapter: number): void {
  const level = uprightLevel(shown);
  const isTurned = level !== shown;
  const { hasBase, hull, teams } = RULE_SETS[level.ruleSet];
  paintGrid(canvas, shown, chapter, (ctx, { atlas, markers }) => {
    ctx.resetTransform();
    const mark: Mark = (spot, name, paint) => {
      if (!spot) return;
      const { frame, left, top } = (markers[name] ??= atlas.sheet(isBossKind(name) ? 26 : 12, 1, paint));
      const { column, row } = isTurned ? quarterTurn(level).spot(spot) : spot;
      ctx.drawImage(frame(+isTurned), (column + 1) * atlas.cell - left, (row + 1) * atlas.cell - top);
    };
    level.starts.forEach((start, seat) => {
      const colour = teams > 1 ? seat % teams : seat;
      mark(start, `${hull} ${colour}`, tankMarker(hull, colour));
    });
    if (hasBase) mark(level.base, 'base', (ctx) => drawBase(ctx));
    GOAL_MARKS[goalOf(level)](level, mark);
  });
}
