import { PIXEL } from '../../game/units.ts';
import { write } from '../art/shapes.ts';
import { blit, pixels, type Overlay } from '../blit.ts';
import { GOLD, INK } from '../palette.ts';
import { sheetsBy } from './drawing.ts';

const BAR = { width: 14 * PIXEL, height: 1.5 * PIXEL };

/** Over a tank that is killing quickly: what its score is multiplied by, and how long it has to keep that up. */
export const comboOverlay: Overlay = (gfx) => {
  const { scene, atlas, ctx } = gfx;
  const labels = sheetsBy((combo: number) => atlas.sheet(10, 1, (pen) => write(pen, GOLD, 6 + combo, `×${combo}`)));

  return {
    marks() {
      const { seats, tick, rules } = scene.state;
      for (const { tank, own, shownX: x, shownY } of scene.actors) {
        const seat = seats[tank.seat];
        if (!own || !seat || seat.combo < 2 || seat.comboUntil <= tick) continue;
        const y = shownY + (shownY < 28 * PIXEL ? 24 : -16) * PIXEL;
        blit(gfx, labels(seat.combo), 0, x, y - 5 * PIXEL);
        for (const [colour, share] of [
          [INK, 1] as const,
          [GOLD, (seat.comboUntil - tick) / rules.comboTicks] as const,
        ]) {
          ctx.fillStyle = colour;
          ctx.fillRect(
            pixels(gfx, x - BAR.width / 2),
            pixels(gfx, y),
            pixels(gfx, BAR.width * share),
            pixels(gfx, BAR.height),
          );
        }
      }
    },
  };
};
