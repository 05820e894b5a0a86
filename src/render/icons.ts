import type { PickUpKind } from '../game/kinds.ts';
import { BASE, type Terrain } from '../game/terrain.ts';
import { drawBase } from './art/base.ts';
import { drawPickUp } from './art/pick-ups.ts';
import { paintCentred } from './portrait.ts';
import { paintGrid } from './thumbnail.ts';

export function paintPickUp(canvas: HTMLCanvasElement, kind: PickUpKind): void {
  paintCentred(canvas, 17, (ctx) => drawPickUp(ctx, kind));
}

/** Fills the canvas with 2 by 2 cells of this terrain. */
export function paintTerrain(canvas: HTMLCanvasElement, terrain: Terrain): void {
  const cells = Array<Terrain>(4).fill(terrain);
  paintGrid(canvas, { columns: 2, rows: 2, cells }, 0, (ctx) => {
    ctx.translate(8, 8);
    if (terrain === BASE) drawBase(ctx);
  });
}
