import { centreOf, clamp } from '../../game/geometry.ts';
import { CELL, PIXEL } from '../../game/units.ts';
import { textReach, write } from '../art/shapes.ts';
import { drawTank } from '../art/tanks/tanks.ts';
import { blit, type Overlay } from '../blit.ts';
import { FROST, WHITE } from '../palette.ts';
import { between } from '../view.ts';

const OPACITY = 0.6;
/** In field pixels. */
const LABEL_SIZE = 5.5;
const LABEL_GAP = 13;

/** A recorded player's tanks: pale, flat and without a shadow, so that none is taken for something to shoot. */
export const ghostOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const { name, seats, poseAt } = scene.options.ghost!;
  const reach = textReach(name);
  const label = atlas.sheet([6, reach], 1, (ctx) => write(ctx, FROST, LABEL_SIZE, name));
  const sheets = seats.map((seat) =>
    atlas.directional(12, 1, (ctx) => {
      drawTank(ctx, { kind: scene.state.setup.seats[seat]!.hull, colour: WHITE });
      ctx.globalCompositeOperation = 'source-atop';
      ctx.fillStyle = `${WHITE}60`;
      ctx.fillRect(-12, -12, 24, 24);
    }),
  );

  /** Calls `draw` with the centre of each that is on the field. */
  function forEachGhost(draw: (index: number, x: number, y: number, facing: number) => void) {
    const { tick } = scene.state;
    seats.forEach((seat, index) => {
      const pose = poseAt(seat, tick);
      if (!pose) return;
      const [from, to] = [centreOf(poseAt(seat, tick - 1) ?? pose), centreOf(pose)];
      const alpha = gfx.time - scene.clock;
      draw(index, between(from.x, to.x, alpha), between(from.y, to.y, alpha), pose.facing);
    });
  }

  function drawName(index: number, x: number, y: number) {
    if (index > 0) return;
    // The text is narrower than its sheet.
    const margin = 0.6 * reach * PIXEL;
    const gap = (y < (LABEL_GAP + 4) * PIXEL ? LABEL_GAP : -LABEL_GAP) * PIXEL;
    blit(gfx, label, 0, clamp(x, margin, scene.state.field.columns * CELL - margin), y + gap, 0.8);
  }

  return {
    // Under the tanks, so that it never hides one.
    ground: () => forEachGhost((index, x, y, facing) => blit(gfx, sheets[index]!, facing, x, y, OPACITY)),
    marks: name ? () => forEachGhost(drawName) : undefined,
  };
};
