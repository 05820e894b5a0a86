import { circle, fill, outlined, type Ctx } from '../art/shapes.ts';
import { blit, type Overlay } from '../blit.ts';
import { WHITE } from '../palette.ts';

const RADIUS = 13.5;

function drawStand(ctx: Ctx): void {
  // The walls beside the tank must still show.
  fill(ctx, `${WHITE}a8`, circle(RADIUS));
  outlined(ctx, WHITE, 1.3, circle(RADIUS));
}

/** In a crowd, your own tank is on a white disc, like a toy on its stand. Every other sign lies over it. */
export const standOverlay: Overlay = (gfx) => {
  const stand = gfx.atlas.sheet(RADIUS + 2, 1, drawStand);
  return {
    ground() {
      for (const { own, tank, shownX, shownY } of gfx.scene.actors) {
        if (own && tank.appearing === 0) blit(gfx, stand, 0, shownX, shownY);
      }
    },
  };
};
