import { FOREST, WATER, type Field } from '../game/terrain.ts';
import type { Pen } from './pen.ts';
import type { Tiles } from './terrain-art.ts';
import { openWater, paintForest, paintGround, wholeOf, type Area } from './terrain-painter.ts';

/** The whole field's terrain, painted once and patched where it changes. */
export interface TerrainCache {
  /** Everything, forest included. */
  ground: OffscreenCanvas;
  /** The forest alone, to lay over whatever drives beneath it. */
  canopy: OffscreenCanvas;
  water: Path2D | null;
  /** Brings the picture in line with this field. */
  update(field: Field): void;
  release(): void;
}

export function createTerrainCache(
  tiles: Tiles,
  field: Field,
  hasForest: boolean,
  onRestored: () => void,
): TerrainCache {
  const { cell } = tiles;
  const shown = { ...field, cells: [...field.cells], pieces: [...field.pieces] };

  function layer(needed: boolean, alpha: boolean) {
    const canvas = new OffscreenCanvas(needed ? field.columns * cell : 1, needed ? field.rows * cell : 1);
    canvas.addEventListener('contextrestored', onRestored);
    return canvas.getContext('2d', { alpha })!;
  }
  const ground = layer(true, false);
  const canopy = layer(hasForest, true);

  function paint(pen: Pen, area: Area): void {
    pen.save();
    pen.beginPath();
    pen.rect(area.left * cell, area.top * cell, (area.right - area.left) * cell, (area.bottom - area.top) * cell);
    pen.clip();
    if (pen === ground) paintGround(pen, tiles, shown, area);
    else pen.clearRect(0, 0, canopy.canvas.width, canopy.canvas.height);
    paintForest(pen, tiles, shown, area);
    pen.restore();
  }

  function paintScenery(): void {
    paint(canopy, wholeOf(shown));
    cache.water = openWater(shown, cell);
  }

  const cache: TerrainCache = {
    ground: ground.canvas,
    canopy: canopy.canvas,
    water: null,
    update(latest) {
      const change = takeChanges(shown, latest);
      if (!change) return;
      for (const area of change.areas) paint(ground, area);
      if (change.scenery) paintScenery();
    },
    release() {
      ground.canvas.width = canopy.canvas.width = 0;
    },
  };
  paint(ground, wholeOf(shown));
  paintScenery();
  return cache;
}

interface Change {
  areas: Area[];
  /** Whether forest or water came or went, as when a shovel builds over them. */
  scenery: boolean;
}

/** Copies `latest` into `shown`, and returns what must be repainted, or null. */
export function takeChanges(shown: Field, latest: Field): Change | null {
  let change: Change | null = null;
  const { cells, pieces, columns } = shown;
  for (let index = 0; index < cells.length; index++) {
    const terrain = latest.cells[index]!;
    const standing = latest.pieces[index]!;
    if (cells[index] === terrain && pieces[index] === standing) continue;

    change ??= { areas: [], scenery: false };
    change.scenery ||= [cells[index], terrain].some((kind) => kind === FOREST || kind === WATER);
    cells[index] = terrain;
    pieces[index] = standing;

    // A cell's neighbours change with it: they take its shadow and join its banks.
    const column = index % columns;
    const row = (index - column) / columns;
    const area = change.areas.find(({ left, right, bottom }) => column >= left && column < right && row < bottom);
    const around = { left: Math.max(column - 1, 0), top: Math.max(row - 1, 0), right: column + 2, bottom: row + 2 };
    if (area) {
      area.left = Math.min(area.left, around.left);
      area.right = Math.max(area.right, around.right);
      area.bottom = around.bottom;
    } else change.areas.push(around);
  }
  return change;
}
