import { tone, WHITE } from '../../palette.ts';
import { box, circle, fill, noise, placed, repeat, star, stroke, type Ctx } from '../shapes.ts';
import { drawBlock, drawCourse, PATCH, strew, type SceneryArt } from './scenery-art.ts';

const daisies = (colour: string) => (ctx: Ctx) =>
  repeat(2, (flower) =>
    placed(ctx, 3.6 * flower - 1.8, 1.4 - 3 * flower, () => {
      repeat(5, (petal) => placed(ctx, 0, 0, () => fill(ctx, colour, circle(0.55, 0, 0.8)), petal / 5));
      fill(ctx, '#e9d65a', circle(0.45));
    }),
  );

/** A lawn with daisies, brick walls, tree stumps and round bushes, under drifting seeds. */
export const MEADOW: SceneryArt = {
  ground(ctx, { ground, detail }) {
    strew(ctx, 9, 24, (size, index) =>
      placed(ctx, 0, 0, () => fill(ctx, index % 3 ? '#97d662' : tone(ground, -0.035), PATCH), (index % 2) / 2, size),
    );
    strew(ctx, 34, 3, (size) => fill(ctx, detail, `M-1.8 1l-.5-2 1.5 1L0 ${-2.4 * size} .8 0l1.5-1-.5 2z`));
  },
  props: [
    daisies('#e4f7cf'),
    daisies('#d9ec8a'),
    (ctx, { detail }) => repeat(3, (leaf) => placed(ctx, 0, 0, () => fill(ctx, detail, circle(1.1, 0, 1.2)), leaf / 3)),
  ],
  brick(ctx, colour, variation, block) {
    drawCourse(ctx, block, tone(colour, variation ? 0.12 : 0), 0, 0, 8, 4);
    for (const x of [-4, 4]) drawCourse(ctx, block, tone(colour, -0.04), x, 4, 8, 4);
  },
  chip: 'M-1.2-.8h2.4v1.6h-2.4z',
  stud: 'M0-2a2 2 0 1 0 .01 0z',
  obstacle(ctx) {
    drawBlock(ctx, '#a5673a', 'M-7.3 7.3l.9-4V-2q0-5.3 6.4-5.3T6.4-2v5.3l.9 4-4.3-1-3 1-3-1z', 1);
    stroke(ctx, '#74421f', 0.6, 'M-3.4 3v2M.4 4v1.6M3.8 2.6v2');
    fill(ctx, '#f7dca4', box(-5.8, -6.7, 11.6, 9.2, 4.6));
    for (const radius of [0.6, 2.6]) stroke(ctx, '#d0a062', 0.7, circle(radius, 0, -2.1));
  },
  leaves(ctx, colour, variation) {
    fill(ctx, tone(colour, -0.28), circle(4.6, 0, 0.3));
    fill(ctx, tone(colour, 0.1 * noise(variation)), circle(4, 0, -0.6));
    placed(ctx, -0.9, -1.7, () => stroke(ctx, '#6fd463', 1.3, star(3, 1.2, 1)), noise(variation + 3));
    if (variation === 0) fill(ctx, `${WHITE}90`, circle(0.6, 2, 0.6));
  },
  weather: {
    count: 7,
    speedX: 0.16,
    speedY: 0.07,
    sway: 5,
    speck: (ctx) => fill(ctx, '#fffbe6b0', 'M-1.4.6Q-.8-1.2 1.4-.6.8 1.2-1.4.6z'),
  },
};
