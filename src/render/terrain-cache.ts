import { BARREL, BASE, BRICK, FOREST, GROUND, STEEL, type Field } from '../game/terrain.ts';
import { CELL, PIXEL } from '../game/units.ts';
import { noise, type Ctx } from './art/shapes.ts';
import { baked } from './atlas.ts';
import { REMNANT_REACH, type Remnant } from './remains.ts';
import type { Scene } from './scene.ts';
import type { Sprites } from './sprites.ts';
import { openWater, paintForest, paintGround, wholeOf, type Area } from './terrain-painter.ts';

/** The whole field's terrain and the battle's remains, painted once and patched where it changes. */
export interface TerrainCache {
  /** Everything, forest included. */
  ground: HTMLCanvasElement;
  /** The forest alone, to lay over whatever drives beneath it. */
  canopy: HTMLCanvasElement;
  water: Path2D | null;
  ripples: CanvasPattern[];
  /** Brings the picture in line with this field, whatever happened since the last. */
  update(field: Field): void;
  /** Paints in the remains that the scene has gained. */
  addRemains(field: Field): void;
  release(): void;
}

function areaUnder({ x, y }: Remnant): Area {
  const cellAt = (place: number, side: number) => Math.floor((place + side * REMNANT_REACH * PIXEL) / CELL);
  return { left: cellAt(x, -1), top: cellAt(y, -1), right: cellAt(x, 1) + 1, bottom: cellAt(y, 1) + 1 };
}

const areNear = (one: Area, other: Area) =>
  one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom;

export function createTerrainCache(sprites: Sprites, { state, remains }: Scene, onRestored: () => void): TerrainCache {
  const { field, setup } = state;
  const { tiles } = sprites;
  const { cell, middle } = tiles;
  const { columns, rows } = field;
  const cells = Uint8Array.from(field.cells);
  const pieces = Uint8Array.from(field.pieces);
  let remainsPainted = remains.length;

  function layer(alpha: boolean) {
    const canvas = Object.assign(document.createElement('canvas'), { width: columns * cell, height: rows * cell });
    canvas.addEventListener('contextrestored', onRestored);
    return canvas.getContext('2d', { alpha })!;
  }
  const ground = layer(false);
  const canopy = layer(true);

  function paintRemains(area: Area): void {
    for (const remnant of remains) {
      if (!areNear(area, areaUnder(remnant))) continue;
      const { x, y, wreck } = remnant;
      const { frame, left, top, count } = wreck ? sprites.wreck(wreck.kind) : sprites.scorch;
      const image = frame(wreck?.facing ?? Math.floor(noise(x + y) * count));
      ground.drawImage(image, Math.round((x * cell) / CELL) - left, Math.round((y * cell) / CELL) - top);
    }
  }

  /** A tile reaches half a cell past its own, so that much more is repainted around the area. */
  function paint(ctx: Ctx, latest: Field, area: Area): void {
    const { left, top, right, bottom } = area;
    ctx.save();
    ctx.beginPath();
    ctx.rect(left * cell - middle, top * cell - middle, (right - left + 1) * cell, (bottom - top + 1) * cell);
    ctx.clip();
    const wear = { original: setup.level.cells, paintRemains: () => paintRemains(area) };
    if (ctx === ground) paintGround(ctx, tiles, latest, area, wear);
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
        // A towed base crosses ice too often for that.
        const isBase = cells[index] === BASE || latest.cells[index] === BASE;
        sceneryChanged ||=
          (!isBase || setup.level.cells[index] === FOREST) &&
          ![GROUND, BRICK, STEEL, BARREL].includes(setup.level.cells[index]!);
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
    addRemains(latest) {
      while (remainsPainted < remains.length) paint(ground, latest, areaUnder(remains[remainsPainted++]!));
    },
    release() {
      ground.canvas.width = canopy.canvas.width = 0;
    },
  };
  paintAll(field);
  return cache;
}
