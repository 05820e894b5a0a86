import type { Level } from '../../game/setup.ts';
import { cellsUnder, GROUND, TREE } from '../../game/terrain.ts';
import type { Marker } from '../../levels/markers.ts';
import { sceneryOf } from '../../render/palette.ts';
import { createAtlas } from '../../render/atlas.ts';
import { createTiles } from '../../render/art/terrain.ts';
import { openWater, paintForest, paintGround, treePart, wholeOf, type Area } from '../../render/terrain-painter.ts';
import { paintLevel } from '../../render/thumbnail.ts';
import { setMarkers, shownMarkers } from '../../editor/markers.ts';

/** The map is repainted in squares of this many cells. */
const PATCH = 4;

/** A marker looks different under other rules, or for another goal. */
export const lookOf = ({ ruleSet, goal }: Level, marker: Marker) => `${ruleSet} ${goal} ${marker}`;

/** Fills the canvas with one marker, as it looks under this level's rules. */
export function paintMarker(canvas: HTMLCanvasElement, level: Level, marker: Marker): void {
  const spot: Level = { ...level, columns: 2, rows: 2, cells: [GROUND, GROUND, GROUND, GROUND], boss: undefined };
  paintLevel(canvas, setMarkers(spot, [{ marker, column: 0, row: 0 }]), 0);
}

/** For each cell, something that differs whenever its look does. */
function looksOf(level: Level): string[] {
  const { columns, cells } = level;
  const looks = cells.map((terrain, index) =>
    terrain === TREE ? `tree ${treePart(level, index % columns, Math.floor(index / columns))}` : `${terrain}`,
  );
  for (const spot of shownMarkers(level)) {
    cellsUnder(spot).forEach(
      ({ column, row }, part) => (looks[row * columns + column] = `${lookOf(level, spot.marker)} ${part}`),
    );
  }
  return looks;
}

/** The patches that hold a changed cell or one of its neighbours, which take its shadow and join its banks. */
function stalePatches({ columns }: Level, before: readonly string[], after: readonly string[]): Area[] {
  const patches = new Map<string, Area>();
  after.forEach((look, index) => {
    if (look === before[index]) return;
    for (const column of [(index % columns) - 1, (index % columns) + 1]) {
      for (const row of [Math.floor(index / columns) - 1, Math.floor(index / columns) + 1]) {
        const [left, top] = [column - (column % PATCH), row - (row % PATCH)];
        patches.set(`${left} ${top}`, { left, top, right: left + PATCH, bottom: top + PATCH });
      }
    }
  });
  return [...patches.values()];
}

/** Keeps a canvas in step with a level of one size, repainting only what has changed. `cell` is in device pixels. */
export function createMapPainter(canvas: HTMLCanvasElement, { columns, rows }: Level, cell: number) {
  canvas.width = columns * cell;
  canvas.height = rows * cell;
  const pen = canvas.getContext('2d')!;
  const atlas = createAtlas(cell);
  const tiles = createTiles(atlas, sceneryOf(0));
  const ripples = pen.createPattern(tiles.ripples.frame(0), 'repeat')!;
  const portraits = new Map<string, HTMLCanvasElement>();
  let painted: string[] = [];

  function portraitOf(level: Level, marker: Marker): HTMLCanvasElement {
    const key = lookOf(level, marker);
    if (!portraits.has(key)) {
      portraits.set(key, Object.assign(document.createElement('canvas'), { width: 2 * cell, height: 2 * cell }));
      paintMarker(portraits.get(key)!, level, marker);
    }
    return portraits.get(key)!;
  }

  function paintArea(level: Level, area: Area, water: Path2D | null): void {
    pen.save();
    pen.beginPath();
    pen.rect(area.left * cell, area.top * cell, (area.right - area.left) * cell, (area.bottom - area.top) * cell);
    pen.clip();
    paintGround(pen, tiles, level, area);
    pen.fillStyle = ripples;
    if (water) pen.fill(water);
    paintForest(pen, tiles, level, area);
    pen.restore();
  }

  return {
    paint(level: Level): void {
      const looks = looksOf(level);
      const stale = stalePatches(level, painted, looks);
      const water = openWater(level, cell);
      const isMost = stale.length * PATCH ** 2 > (columns * rows) / 3;
      for (const area of isMost ? [wholeOf(level)] : stale) paintArea(level, area, water);
      for (const { marker, column, row } of shownMarkers(level)) {
        pen.drawImage(portraitOf(level, marker), column * cell, row * cell);
      }
      painted = looks;
    },
    release: atlas.release,
  };
}
