import { FROST, GOLD, INK, WHITE } from '../../palette.ts';
import { box, circle, fill, outlined, placed, plate, repeat, stroke } from '../shapes.ts';
import {
  BRICK,
  burst,
  drawOwnMine,
  ENERGY,
  FLAME,
  flame,
  fort,
  GROUP_COLOURS,
  HULL,
  nut,
  SHIELD,
  shot,
  SPARK,
  STEEL,
  tank,
  wall,
  type Emblem,
} from './parts.ts';

/** Of the upgrades in the groups `hull` and `base`. */
export const DEFENCE_EMBLEMS = {
  napalm(ctx) {
    flame(ctx, -7.5, 5, 0.45);
    flame(ctx, -2, 3, 0.7);
    placed(ctx, 5.5, 3, () => tank(ctx, 0, 0, 0.9), 0.25);
  },
  mines: (ctx) => [-1, 1].forEach((side) => placed(ctx, 4.5 * side, -4 * side, () => drawOwnMine(ctx), 0, 0.65)),
  revenge(ctx) {
    burst(ctx, 0, 0, 1.2);
    tank(ctx, 0, 0.5, 0.85);
  },
  coldSnap(ctx) {
    repeat(8, (spike) => placed(ctx, 0, 0, () => plate(ctx, FROST, 'M-2.2-6L0-12l2.2 6z'), spike / 8));
    tank(ctx, 0, 0.5, 0.85);
  },
  hover(ctx) {
    tank(ctx, 0, -3.5, 1.1);
    for (const y of [5, 9]) outlined(ctx, '#58b8ff', 1.4, `M-9 ${y}q2.25-2.5 4.5 0t4.5 0 4.5 0 4.5 0`);
  },
  shield(ctx) {
    fill(ctx, `${ENERGY}40`, circle(10));
    outlined(ctx, ENERGY, 1.4, circle(10));
    tank(ctx, 0, 0.8);
  },
  ram(ctx) {
    tank(ctx, 0, 4.5, 1.1);
    plate(ctx, STEEL, 'M-9 0V-8l3.5 3.5L0-11l5.5 6.5L9-8V0z');
  },
  plating(ctx) {
    plate(ctx, STEEL, SHIELD);
    plate(ctx, '#7d8ca1', 'M0-6l5 2Q5 3 0 6.5z');
  },
  turbo: (ctx) => repeat(3, (nth) => outlined(ctx, [WHITE, GOLD, FLAME][nth]!, 2.4, `M-7 ${nth * 6 - 3}l7-6 7 6`)),
  afterburner(ctx) {
    for (const x of [-4.5, 4.5]) {
      plate(ctx, STEEL, box(x - 1.5, -11, 3, 4));
      plate(ctx, '#58b8ff', box(x - 3.7, -8, 7.4, 18, 3));
      stroke(ctx, WHITE, 1.3, `M${x - 2} 2l2-3 2 3`);
    }
  },
  quake(ctx) {
    plate(ctx, BRICK, 'M-11 3h8l2 3-2 4h-8zM11 3H1l2 3-2 4h10z');
    outlined(ctx, WHITE, 1.3, 'M-8-1q-3-4 0-8M8-1q3-4 0-8');
    tank(ctx, 0, -3.5, 0.95);
  },
  sandbags(ctx) {
    wall(ctx, 4, 2);
    tank(ctx, 0, -4, 1.05);
  },
  mirror(ctx) {
    plate(ctx, FROST, 'M-10 10Q0-2 10 10Q0 5-10 10z');
    outlined(ctx, WHITE, 1.2, 'M-7-9L0 2l3-5');
    shot(ctx, 5, -6, 0.09, 1.1);
  },
  magnet(ctx) {
    outlined(ctx, HULL, 4.6, 'M-5.5-5v6a5.5 5.5 0 0 0 11 0v-6');
    for (const x of [-8.2, 2.8]) plate(ctx, WHITE, box(x, -9, 5.4, 4.4));
  },
  patchwork(ctx) {
    plate(ctx, STEEL, SHIELD);
    plate(ctx, BRICK, box(-6, -5, 6, 6));
    nut(ctx, 2.5, 2.5, 0.55);
  },
  refuel(ctx) {
    plate(ctx, '#3fa864', 'M-8 10V-4l5-5h11v19z');
    plate(ctx, STEEL, box(-9.5, -10, 4, 4, 1));
    nut(ctx, 0, 2, 0.7);
  },
  insurance(ctx) {
    outlined(ctx, WHITE, 4, circle(8.2));
    repeat(4, (band) => placed(ctx, 0, 0, () => fill(ctx, HULL, box(-2, 6.2, 4, 4)), band / 4 + 1 / 8));
    nut(ctx, 0, 0, 0.65);
  },

  tether(ctx) {
    outlined(ctx, SPARK, 1.6, 'M-6 3l1-6 4 3 1-6 5 1');
    placed(ctx, -6, 0, () => fort(ctx, 6.5, 0.65));
    tank(ctx, 6, -5, 0.8);
  },
  sentry(ctx) {
    fort(ctx, 5, 0.95);
    outlined(ctx, WHITE, 2, 'M0-3l7-6');
    plate(ctx, GROUP_COLOURS.base, circle(4, 0, -3));
  },
  mason(ctx) {
    wall(ctx, 0, 3);
    outlined(ctx, GROUP_COLOURS.hull, 2.4, 'M0-10v7m-3.5-3.5h7');
  },
  shock(ctx) {
    for (const radius of [7.5, 10.5]) outlined(ctx, GROUP_COLOURS.base, 1, circle(radius));
    fort(ctx, 0, 0.6);
  },
  bunker(ctx) {
    plate(ctx, STEEL, 'M-10 7C-10-10 10-10 10 7z');
    fill(ctx, INK, box(-5.5, -0.5, 11, 2.6, 1));
    plate(ctx, '#b9a26b', box(-11, 5, 22, 3.5, 1.7));
  },
  howitzer(ctx) {
    placed(ctx, -2, 4, () => plate(ctx, STEEL, box(-2.4, -15, 4.8, 17, 1)), 0.11);
    plate(ctx, GROUP_COLOURS.base, circle(5, -3, 5));
    fill(ctx, INK, circle(1.5, -3, 5));
  },
  lure(ctx) {
    outlined(ctx, GOLD, 1.2, circle(8.5));
    repeat(4, (way) => placed(ctx, 0, 0, () => outlined(ctx, GOLD, 1.2, 'M0 7v4'), way / 4));
    tank(ctx, 0, 0.6, 0.8);
  },
  pitStop(ctx) {
    fort(ctx, 4, 1.05);
    outlined(ctx, GOLD, 2.2, 'M-7 8L3-3m0 0a3.5 3.5 0 0 1 2-7M3-3a3.5 3.5 0 0 0 7-2');
  },
  steel: (ctx) => wall(ctx, -7, 4, STEEL),
} satisfies Record<string, Emblem>;
