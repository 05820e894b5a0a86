import { isEnemy } from '../../game/queries.ts';
import { CELL } from '../../game/units.ts';
import { pixels, type Overlay } from '../blit.ts';
import { paintLevel } from '../thumbnail.ts';

const FOG = '#4d4488d0';
/** The fog is drawn this coarsely, and smoothed as it is enlarged. */
const DOTS_A_CELL = 4;
/** What share of the players' sight the base has. */
const BASE_SIGHT = 0.8;

/** Hides whatever is far from the players and their base. Warnings and bullets are drawn above it. */
export const fogOverlay: Overlay = (gfx) => {
  const { ctx, scene } = gfx;
  const { field, rules, setup } = scene.state;
  const size = { width: field.columns * DOTS_A_CELL, height: field.rows * DOTS_A_CELL };
  const createCanvas = () => Object.assign(document.createElement('canvas'), size);
  const [canvas, map] = [createCanvas(), createCanvas()];
  // The map as it began shows through, so that the way can still be found.
  paintLevel(map, setup.level, scene.options.chapter);
  const fog = canvas.getContext('2d')!;
  const clearing = fog.createRadialGradient(0, 0, 0.75, 0, 0, 1.1);
  clearing.addColorStop(0, '#000');
  clearing.addColorStop(1, '#0000');

  function clearAround(column: number, row: number, cells: number): void {
    const radius = cells * DOTS_A_CELL;
    fog.setTransform(radius, 0, 0, radius, column * DOTS_A_CELL, row * DOTS_A_CELL);
    fog.fillRect(-2, -2, 4, 4);
  }

  return {
    marks() {
      // It lifts once the battle is decided.
      if (scene.state.outcome) return;
      fog.resetTransform();
      fog.globalCompositeOperation = 'copy';
      fog.drawImage(map, 0, 0);
      fog.globalCompositeOperation = 'source-over';
      fog.fillStyle = FOG;
      fog.fillRect(0, 0, canvas.width, canvas.height);
      fog.globalCompositeOperation = 'destination-out';
      fog.fillStyle = clearing;
      if (rules.base) clearAround(rules.base.column + 1, rules.base.row + 1, rules.sight * BASE_SIGHT);
      for (const { tank, shownX, shownY } of scene.actors) {
        // A boss is too loud to hide, and its signals mean nothing without it.
        if (!isEnemy(tank)) clearAround(shownX / CELL, shownY / CELL, rules.sight);
        else if (tank.parentId !== 0) clearAround(shownX / CELL, shownY / CELL, 3);
      }
      ctx.imageSmoothingEnabled = true;
      ctx.drawImage(canvas, 0, 0, pixels(gfx, field.columns * CELL), pixels(gfx, field.rows * CELL));
      ctx.imageSmoothingEnabled = false;
    },
  };
};
