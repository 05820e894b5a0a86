import { tone } from '../../palette.ts';
import { box, circle, fill, noise, placed, repeat, stroke } from '../shapes.ts';
import { drawBlock, drawCourse, PATCH, strew, type SceneryArt } from './scenery-art.ts';

/** A water meadow with reeds, wooden crates, mooring posts and willows, in a drizzle. */
export const RIVER: SceneryArt = {
  ground(ctx, { detail }) {
    strew(ctx, 8, 24, (size, index) =>
      placed(ctx, 0, 0, () => fill(ctx, index % 2 ? '#a3e0ae' : '#7dd2ab', PATCH), (index % 3) / 2, size),
    );
    strew(ctx, 26, 3, (size) => stroke(ctx, detail, 0.6, `M-1.2 1l-.4-2M0 1v${-3.4 * size}M1.2 1l.5-2.2`));
  },
  props: [
    (ctx, { detail }) => fill(ctx, detail, 'M0 0l2.7-1a2.9 2.4 0 1 0 0 2z'),
    (ctx) => repeat(3, (stone) => fill(ctx, '#bfe8cc', box(2.2 * stone - 3.4, (stone % 2) * 2.4 - 2, 2.8, 1.8, 1))),
    (ctx, { detail }) => {
      stroke(ctx, detail, 0.5, 'M-1 3v-5M1.4 3v-3');
      stroke(ctx, '#8fae84', 1.2, 'M-1-1.4V-3M1.4.4V-1');
    },
  ],
  brick(ctx, colour, variation, block) {
    repeat(2, (board) => {
      drawCourse(ctx, block, tone(colour, (board + variation) % 2 ? 0.1 : -0.04), 4 * board, 0, 4, 8);
      for (const y of [1.8, 5.8]) fill(ctx, tone(colour, -0.35), circle(0.38, 4 * board + 1.75, y));
    });
  },
  chip: 'M-2-.4l3.4-.3.8 1-3.8.4z',
  stud: 'M-2.1 0l1.05-1.8h2.1L2.1 0 1.05 1.8h-2.1z',
  obstacle(ctx) {
    for (const [x, y] of [
      [-3.6, -3.4],
      [3.6, -3.4],
      [-3.6, 3],
      [3.6, 3],
    ] as const) {
      drawBlock(ctx, '#8a6650', box(x - 3.6, y - 3.8, 7.2, 8.1, 3.2), 1.4);
      fill(ctx, '#e3c9a2', box(x - 2.9, y - 3.3, 5.8, 4.8, 2.4));
      stroke(ctx, '#b8966c', 0.6, circle(0.9, x, y - 0.9));
    }
  },
  leaves(ctx, colour, variation) {
    fill(ctx, tone(colour, -0.3), box(-4.5, -4.4, 9, 8.6, 3.6));
    repeat(4, (strand) => {
      const length = 2.4 + 2.6 * noise(variation * 4 + strand);
      stroke(ctx, tone(colour, strand % 2 ? 0 : 0.12), 1.5, `M${2.1 * strand - 3.15} -1v${length}`);
    });
    fill(ctx, tone(colour, 0.24), 'M-4-.8q0-3.8 4-3.8t4 3.8q-1.3 1.4-2.7 0Q0 .8-1.3-.8-2.7.6-4-.8z');
  },
  weather: {
    count: 12,
    speedX: -0.45,
    speedY: 1.5,
    sway: 0,
    speck: (ctx) => stroke(ctx, '#f0fcff80', 0.45, 'M.9-3l-1.8 6'),
  },
};
