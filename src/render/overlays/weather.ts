import { SCENERY_ART } from '../art/sceneries/sceneries.ts';
import { noise } from '../art/shapes.ts';
import type { Overlay } from '../blit.ts';

/** How far a speck may reach from its centre, in field pixels. */
const REACH = [4, 6] as const;

const wrap = (place: number, length: number) => place - Math.floor(place / length) * length;

/** A few specks that drift over whatever part of the field shows. They pass under the tanks, so they hide nothing. */
export const weatherOverlay: Overlay = (gfx) => {
  const { ctx, view, atlas, sprites } = gfx;
  const { count, speedX, speedY, sway, speck } = SCENERY_ART[sprites.scenery.name].weather;
  const sheet = atlas.sheet(REACH, 1, speck);
  const unit = view.cell / 8;
  const [width, height] = [view.width + 2 * sheet.left, view.height + 2 * sheet.top];
  const specks = Array.from({ length: count }, (_, nth) => ({
    x: (nth / count) * width,
    y: noise(nth) * height,
    pace: (0.7 + 0.6 * noise(nth + 40)) * unit,
  }));

  return {
    ground() {
      const { time, left, top } = gfx;
      const image = sheet.frame(0);
      for (const { x, y, pace } of specks) {
        const across = x + pace * (speedX * time + sway * Math.sin(time / 50 + y));
        ctx.drawImage(
          image,
          Math.round(left + wrap(across - left, width)) - image.width,
          Math.round(top + wrap(y + pace * speedY * time - top, height)) - image.height,
        );
      }
    },
  };
};
