import { tone } from '../../palette.ts';
import { box, circle, fill, noise, placed, repeat, stroke } from '../shapes.ts';
import { drawBlock, strew, type SceneryArt } from './scenery-art.ts';

/** Dunes with old bones, walls of carved clay, red rocks and palms, in blowing sand. */
export const DESERT: SceneryArt = {
  ground(ctx, { ground, detail }) {
    strew(ctx, 9, 26, () => {
      fill(ctx, tone(ground, 0.2), 'M-24 3Q-12 2-4-5T24 2Q8-2 0 1T-24 3z');
      fill(ctx, tone(detail, 0.3), 'M-24 3Q-8 4 0 1T24 2Q10 1 2 5T-24 3z');
    });
    strew(ctx, 16, 6, () => stroke(ctx, detail, 0.5, 'M-4 0q2-1.6 4 0t4 0'));
    strew(ctx, 30, 1, (size) => fill(ctx, detail, circle(0.5 * size)));
  },
  props: [
    (ctx) => stroke(ctx, '#fdf3d6', 0.7, 'M-3 0h6M-1.8-1.4v2.8M0-1.8v3.6M1.8-1.4v2.8'),
    (ctx, { detail }) => stroke(ctx, tone(detail, -0.06), 0.5, 'M-3-1l2 1 2-1 2 1M-1 0v2.4M1-1v-2'),
    (ctx) => stroke(ctx, '#cfc77e', 1.1, 'M0 2.6v-5M-2-1.2v1q0 1 2 1M2-1.8v1q0 1-2 1'),
  ],
  brick(ctx, colour, variation, block) {
    fill(ctx, tone(colour, variation ? 0.07 : 0), block(0, 0, 7.5, 7.5));
    fill(ctx, tone(colour, 0.24), block(0, 0, 7.5, 0.8));
    stroke(
      ctx,
      tone(colour, -0.2),
      0.7,
      variation ? 'M2 5.4V2.3h3.6v3.1H3.8V3.9' : 'M1.6 4.8l1.1-1.8 1.1 1.8L4.9 3 6 4.8',
    );
  },
  chip: 'M-1.2-.4L0-1.2l1.3.8-.4 1.4h-1.6z',
  stud: 'M0-2.4L2.4 0 0 2.4-2.4 0z',
  obstacle(ctx) {
    drawBlock(ctx, '#a85f62', 'M-7.3-4l3-3.3h8.6l3 3.3v9l-2.3 2.3H-5L-7.3 5z', 2.4);
    fill(ctx, '#7f4552', 'M-5-1h10v3L3 3.4h-6L-5 2z');
    fill(ctx, '#d38f84', 'M-5-3.6l2-2.4h6l2 2.4V-1L3 .8h-6L-5-1z');
  },
  leaves(ctx, colour, variation) {
    fill(ctx, tone(colour, -0.3), circle(4));
    repeat(7, (frond) => {
      const shade = tone(colour, frond % 2 ? 0 : 0.22);
      placed(ctx, 0, 0, () => fill(ctx, shade, 'M0 0Q-2.8-3 0-5.4 2-3 0 0z'), frond / 7 + noise(variation));
    });
    fill(ctx, '#7a5a2c', box(-0.8, -0.8, 1.6, 1.6, 0.8));
  },
  weather: {
    count: 7,
    speedX: 0.9,
    speedY: 0.05,
    sway: 0,
    speck: (ctx) => stroke(ctx, '#fffaebb0', 0.5, 'M-5 0q2.5-1.2 5 0t5 0M-2 1.6h4'),
  },
};
