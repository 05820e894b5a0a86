import { tone, WHITE } from '../../palette.ts';
import { box, circle, fill, noise, placed, repeat, star, stroke } from '../shapes.ts';
import { drawBlock, PATCH, strew, type SceneryArt } from './scenery-art.ts';

/** Drifts with paw prints, walls of logs, snowy boulders and firs, in falling snow. */
export const NORTH: SceneryArt = {
  ground(ctx, { ground, detail }) {
    strew(ctx, 9, 24, (size, index) => {
      placed(ctx, 0, 1.6, () => fill(ctx, tone(detail, 0.3), PATCH), (index % 2) / 2, size);
      placed(ctx, 0, 0, () => fill(ctx, tone(ground, 0.4), PATCH), (index % 2) / 2, size);
    });
    strew(ctx, 24, 3, () => stroke(ctx, detail, 0.5, 'M-1.6.5q1.6-1.6 3.2 0'));
  },
  props: [
    (ctx, { detail }) =>
      repeat(4, (paw) => fill(ctx, detail, circle(0.65, 1.8 * paw - 2.7, (paw % 2) * 1.8 - paw / 2))),
    (ctx) => stroke(ctx, '#b9b6cc', 0.5, 'M0 2.4V-2M0 .6l-1.8-1.8M0-.4l1.6-1.6'),
    (ctx, { detail }) => {
      fill(ctx, detail, box(-2.6, -0.6, 5.2, 3, 1.5));
      fill(ctx, '#f6faff', box(-2.4, -1.4, 4.6, 2.6, 1.3));
    },
  ],
  brick(ctx, colour, variation, block) {
    repeat(2, (log) => {
      fill(ctx, tone(colour, -0.14), block(0, 4 * log, 8, 4 * log + 3.5));
      fill(ctx, colour, block(0, 4 * log, 8, 4 * log + 2.5));
      fill(ctx, tone(colour, 0.25), block(0, 4 * log + 0.5, 8, 4 * log + 1.2));
    });
    if (variation) fill(ctx, '#f6faff', 'M1.4 0h5.4q0 1.6-1.6 1.4-1 1.2-2.2 0Q1.4 1.6 1.4 0z');
    else stroke(ctx, tone(colour, -0.3), 0.45, 'M2.4 6h3');
  },
  chip: 'M-1.4-.7h2.8a.7.7 0 0 1 0 1.4h-2.8a.7.7 0 0 1 0-1.4z',
  stud: star(6, 2.5, 1.4),
  obstacle(ctx) {
    drawBlock(ctx, '#7480ad', 'M-7.3-2l3-5.3h8l3.6 4.6v7.7L5 7.3H-5L-7.3 5z', 2.2);
    fill(ctx, WHITE, 'M-6.9-2l2.8-4.8h7.6l3.4 4.3Q5 1 3-1 1 2.4-1.6-.4-5 1.6-6.9-2z');
  },
  leaves(ctx, colour, variation) {
    repeat(2, (tier) =>
      placed(
        ctx,
        0,
        -2.6 * tier,
        () => {
          const bough = 'M0-3.8L4.8 3.6Q0 5.4-4.8 3.6z';
          stroke(ctx, tone(colour, -0.4), 0.7, bough);
          fill(ctx, tone(colour, 0.14 * tier + 0.08 * noise(variation)), bough);
          if (tier) fill(ctx, '#f6faff', 'M0-3.8L2.8.5 1 0 0 1.2-1 0-2.8.5z');
        },
        0,
        1 - 0.3 * tier,
      ),
    );
  },
  weather: {
    count: 14,
    speedX: 0.05,
    speedY: 0.2,
    sway: 4,
    speck: (ctx) => fill(ctx, `${WHITE}e0`, star(6, 1.3, 0.7)),
  },
};
