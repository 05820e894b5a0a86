import type { State } from '../game/state.ts';
import { BARREL, BRICK, FOREST, GROUND, STEEL, type Field } from '../game/terrain.ts';
import type { Ctx } from './art/shapes.ts';
import { baked } from './atlas.ts';
import type { Tiles } from './art/terrain.ts';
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
  const { cell, middle } = tiles;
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

  /** A tile reaches half a cell past its own, so that much more is repainted around the area. */
  function paint(ctx: Ctx, latest: Field, area: Area): void {
    const { left, top, right, bottom } = area;
    ctx.save();
    ctx.beginPath();
    ctx.rect(left * cell - middle, top * cell - middle, (right - left + 1) * cell, (bottom - top + 1) * cell);
    ctx.clip();
    if (ctx === ground) paintGround(ctx, tiles, latest, area);
    else ctx.clearRect(0, 0, right * cell, bottom * cell);
    paintForest(ctx, tiles, latest, area);
    ctx.restore();
  }

  function paintAll(latest: Field): void {
    paint(ground, latest, wholeOf(latest));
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
        // A shovel builds over the other terrains too, which changes banks and trees farther off.
        sceneryChanged ||= ![GROUND, BRICK, STEEL, BARREL].includes(setup.level.cells[index]!);
        cells[index] = latest.cells[index]!;
        pieces[index] = latest.pieces[index]!;

        const column = index % columns;
        const row = (index - column) / columns;
        if (area && column >= area.left && column <= area.right && row <= area.bottom) {
          area.right = Math.max(area.right, column + 1);
          area.bottom = row + 1;
        } else {
          if (area) paint(ground, latest, area);
          area = { left: column, top: row, right: column + 1, bottom: row + 1 };
        }
      }
      if (sceneryChanged) paintAll(latest);
      else if (area) paint(ground, latest, area);
    },
    release() {
      ground.canvas.width = canopy.canvas.width = 0;
    },
  };
  paintAll(field);
  return cache;
}
