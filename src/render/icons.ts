import type { PickUpKind } from '../game/kinds.ts';
import { BASE, type Terrain } from '../game/terrain.ts';
import { drawBase } from './base-art.ts';
import { drawPickUp } from './pick-up-art.ts';
import { paintCentred } from './portrait.ts';
import { paintGrid } from './thumbnail.ts';

export function paintPickUp(canvas: HTMLCanvasElement, kind: PickUpKind): void {
  paintCentred(canvas, 17, (pen) => drawPickUp(pen, kind));
}

/** Fills the canvas with 2 by 2 cells of this terrain. */
export function paintTerrain(canvas: HTMLCanvasElement, terrain: Terrain): void {
  const cells = Array<Terrain>(4).fill(terrain);
  paintGrid(canvas, { columns: 2, rows: 2, cells }, 0, (pen) => {
    pen.translate(8, 8);
    if (terrain === BASE) drawBase(pen);
  });
}
