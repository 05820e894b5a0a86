import type { State } from '../game/state.ts';
import { FOREST, WATER, type Field } from '../game/terrain.ts';
import type { Pen } from './pen.ts';
import { baked } from './sheet.ts';
import type { Tiles } from './terrain-art.ts';
import { openWater, paintForest, paintGround, wholeOf, type Area } from './terrain-painter.ts';

/** The whole field's terrain, painted once and patched where it changes. */
export interface TerrainCache {
  /** Everything, forest included. */
  ground: HTMLCanvasElement;
  /** The forest alone, to lay over whatever drives beneath it. */
  canopy: HTMLCanvasElement;
  water: Path2D | null;
  ripples: CanvasPattern[];
  /** Brings the picture in line with this field, whatever happened since the last. */
  update(field: Field): void;
  release(): void;
}

export function createTerrainCache(tiles: Tiles, { field, setup }: State, onRestored: () => void): TerrainCache {
  const { cell } = tiles;
  const { columns, rows } = field;
  const cells = Uint8Array.from(field.cells);
  const pieces = Uint8Array.from(field.pieces);

  function layer(alpha: boolean) {
    const canvas = Object.assign(document.createElement('canvas'), { width: columns * cell, height: rows * cell });
    canvas.addEventListener('contextrestored', onRestored);
    return canvas.getContext('2d', { alpha })!;
  }
  const ground = layer(false);
  const canopy = layer(true);

  function paint(pen: Pen, latest: Field, area: Area): void {
    const { left, top, right, bottom } = area;
    pen.save();
    pen.beginPath();
    pen.rect(left * cell, top * cell, (right - left) * cell, (bottom - top) * cell);
    pen.clip();
    if (pen === ground) paintGround(pen, tiles, latest, area);
    else pen.clearRect(0, 0, right * cell, bottom * cell);
    paintForest(pen, tiles, latest, area);
    pen.restore();
  }

  function paintScenery(latest: Field): void {
    // A canvas that is never drawn on takes no memory.
    if (setup.level.cells.includes(FOREST)) paint(canopy, latest, wholeOf(latest));
    cache.water = openWater(latest, cell);
  }

  const cache: TerrainCache = {
    ground: ground.canvas,
    canopy: canopy.canvas,
    water: null,
    ripples: baked(tiles.ripples).frames.map((image) => ground.createPattern(image, 'repeat')!),
    update(latest) {
      let area: Area | undefined;
      let sceneryChanged = false;
      for (let index = 0; index < cells.length; index++) {
        if (cells[index] === latest.cells[index] && pieces[index] === latest.pieces[index]) continue;
        // A shovel builds over forest and water too.
        sceneryChanged ||= [FOREST, WATER].includes(setup.level.cells[index]!);
        cells[index] = latest.cells[index]!;
        pieces[index] = latest.pieces[index]!;

        // A cell's neighbours change with it: they take its shadow and join its banks.
        const column = index % columns;
        const row = (index - column) / columns;
        if (area && column > area.left && column < area.right && row < area.bottom) {
          area.right = Math.max(area.right, column + 2);
          area.bottom = row + 2;
        } else {
          if (area) paint(ground, latest, area);
          area = { left: column - 1, top: row - 1, right: column + 2, bottom: row + 2 };
        }
      }
      if (area) paint(ground, latest, area);
      if (sceneryChanged) paintScenery(latest);
    },
    release() {
      ground.canvas.width = canopy.canvas.width = 0;
    },
  };
  paint(ground, field, wholeOf(field));
  paintScenery(field);
  return cache;
}
