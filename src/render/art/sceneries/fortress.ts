import { INK, tone } from '../../palette.ts';
import { box, circle, fill, glow, noise, placed, repeat, square, stroke } from '../shapes.ts';
import { drawBlock, drawCourse, GROUND_REACH, type SceneryArt } from './scenery-art.ts';

const FLAGSTONE = 16;
const FLAGSTONES = (2 * GROUND_REACH) / FLAGSTONE;

/** A paved yard by moonlight, with walls of dressed stone, towers and clipped hedges, among fireflies. */
export const FORTRESS: SceneryArt = {
  ground(ctx, { ground }) {
    fill(ctx, tone(ground, -0.07), square(GROUND_REACH + 1));
    repeat(FLAGSTONES, (row) =>
      repeat(FLAGSTONES + 1, (column) => {
        const [x, y] = [column - (row % 2) / 2, row].map((nth) => nth * FLAGSTONE - GROUND_REACH + 0.4);
        const shade = 0.07 * noise((column % FLAGSTONES) + row * 9) - 0.02;
        fill(ctx, tone(ground, shade), box(x!, y!, FLAGSTONE - 0.8, FLAGSTONE - 0.8, 2.4));
      }),
    );
  },
  props: [
    (ctx, { ground }) => stroke(ctx, tone(ground, -0.13), 0.5, 'M-3-2l2 1.6-.6 1.6 2.4 1.4M-1-.4l2.6-.8'),
    (ctx, { detail }) => fill(ctx, detail, 'M1-2.6a2.7 2.7 0 1 0 1.8 3.8A2.4 2.4 0 0 1 1-2.6z'),
    (ctx, { ground }) => stroke(ctx, tone(ground, -0.13), 0.7, 'M-2.1-1.4v2.8M-.7-2v4M.7-2v4M2.1-1.4v2.8'),
  ],
  brick(ctx, colour, variation, block) {
    drawCourse(ctx, block, tone(colour, variation ? 0.14 : 0), 0, 0, 5, 4);
    drawCourse(ctx, block, tone(colour, -0.07), 5, 0, 3, 4);
    drawCourse(ctx, block, tone(colour, 0.07), 0, 4, 3, 4);
    drawCourse(ctx, block, tone(colour, variation ? -0.04 : 0.04), 3, 4, 5, 4);
  },
  chip: 'M-1-1h2v2h-2z',
  stud: 'M-1.9-2h3.8v2Q1.9 1.6 0 2.4-1.9 1.6-1.9 0z',
  obstacle(ctx) {
    drawBlock(ctx, '#aaa2d6', square(7.3, 5), 2.6);
    fill(ctx, '#4d4188', circle(3.8, 0, -1.3));
    repeat(8, (gap) => placed(ctx, 0, -1.3, () => stroke(ctx, `${INK}90`, 0.8, 'M0 4v1.6'), (gap + 0.5) / 8));
  },
  leaves(ctx, colour, variation) {
    fill(ctx, tone(colour, -0.3), square(4.3, 2));
    fill(ctx, colour, box(-3.9, -4.3, 7.8, 7, 2));
    repeat(3, (leaf) => {
      const [x, y] = [2.2 * leaf - 3, 4 * noise(variation + leaf * 8) - 3];
      stroke(ctx, tone(colour, 0.3), 0.6, `M${x} ${y}q.8 1 1.6 0`);
    });
  },
  weather: { count: 8, speedX: 0.03, speedY: -0.07, sway: 9, speck: (ctx) => glow(ctx, '#d8ffe6', 1.7) },
};
