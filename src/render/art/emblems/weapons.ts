import { FROST, GOLD, INK, WHITE } from '../../palette.ts';
import { box, circle, fill, outlined, placed, plate, repeat, star, stroke } from '../shapes.ts';
import {
  BOLT,
  BRICK,
  burst,
  CLOUD,
  drawCoil,
  drawDrone,
  drawPlane,
  drawSaw,
  drawSnowflake,
  ENERGY,
  flame,
  FOE,
  GROUP_COLOURS,
  nut,
  shot,
  SPARK,
  STEEL,
  tank,
  wall,
  type Emblem,
} from './parts.ts';

/** Of the upgrades in the groups `gun` and `support`. */
export const WEAPON_EMBLEMS = {
  incendiary(ctx) {
    flame(ctx, 0, -1, 1.15);
    shot(ctx, 0, 5, 0, 1.3, STEEL);
  },
  blast: (ctx) => burst(ctx, 0, 0, 1.1),
  flamer(ctx) {
    placed(ctx, 3, -3, () => flame(ctx, 0, 0, 0.95), 0.125);
    placed(ctx, -6, 6, () => plate(ctx, STEEL, 'M-3.5-4h7L2 5h-4z'), 0.125);
  },
  frost: (ctx) => drawSnowflake(ctx, 1.1),
  icicles(ctx) {
    [-6.5, 0, 6.5].forEach((x) => plate(ctx, FROST, `M${x - 3}-8h6l-3 ${x ? 13 : 19}z`));
    plate(ctx, WHITE, box(-10.5, -10, 21, 3, 1.5));
  },
  chain: (ctx) => placed(ctx, 0, 0, () => plate(ctx, SPARK, BOLT), 0, 1.2),
  arcLance(ctx) {
    outlined(ctx, SPARK, 2.2, 'M-7 7l5-1-1-5 6-1-1-4 4-2');
    plate(ctx, WHITE, 'M11-11L9-2 2-9z');
    plate(ctx, STEEL, circle(3, -8, 8));
  },
  drill(ctx) {
    wall(ctx, -3, 3);
    plate(ctx, STEEL, 'M0-11l4.5 17h-9z');
    stroke(ctx, INK, 0.8, 'M-1.5-4.5l2.6-1.5M-2.6-.5l4.6-2.5M-3.7 3.5L3 0');
  },
  heavy(ctx) {
    placed(ctx, 0, 0, () => plate(ctx, STEEL, 'M-6 10V-1Q-6-7 0-11Q6-7 6-1V10z'));
    plate(ctx, GOLD, box(-6.5, 3, 13, 3));
  },
  twin: (ctx) => [-4.5, 4.5].forEach((x) => shot(ctx, x, 1, 0, 2)),
  rear(ctx) {
    tank(ctx, 0, -4);
    shot(ctx, 0, 6, 0.5, 1.2);
  },
  sides(ctx) {
    tank(ctx, 0, 1, 0.8);
    for (const side of [-1, 1]) shot(ctx, 7.6 * side, 1, side / 4, 0.95);
  },
  rapid: (ctx) => repeat(3, (nth) => shot(ctx, 6 * nth - 6, 5 - 4.5 * nth, 0, 1.4)),
  gatling(ctx) {
    plate(ctx, '#59657a', circle(9.5));
    repeat(6, (tube) => placed(ctx, 0, 0, () => outlined(ctx, GOLD, 1.2, circle(1.9, 0, 5.6)), tube / 6));
  },
  pierce(ctx) {
    tank(ctx, 0, 3, 1.1, FOE);
    outlined(ctx, WHITE, 1.2, 'M0 10V-4');
    shot(ctx, 0, -6, 0, 1.2);
  },
  rebound(ctx) {
    plate(ctx, STEEL, box(-9, -10, 18, 3.5));
    outlined(ctx, ENERGY, 1.5, 'M-8 8L-1-5l4 7');
    shot(ctx, 5.2, 5.6, 0.41, 1.2);
  },
  carom(ctx) {
    tank(ctx, -5.5, -5, 0.8, FOE);
    outlined(ctx, ENERGY, 1.5, 'M-6 10V1l9 2');
    shot(ctx, 6.5, 3.6, 0.28, 1.2);
  },
  seeker(ctx) {
    outlined(ctx, ENERGY, 1.5, 'M-8 10V0q0-4 4-4');
    outlined(ctx, WHITE, 1, circle(4.5, 5, -4));
    shot(ctx, 1, -4, 0.25, 1.1);
  },
  shrapnel(ctx) {
    burst(ctx, 0, 0, 0.5);
    repeat(4, (way) => placed(ctx, 0, 0, () => shot(ctx, 0, -8, 0, 0.9), way / 4 + 0.125));
  },
  bankShot(ctx) {
    plate(ctx, STEEL, box(-11, -10, 3.5, 20));
    outlined(ctx, ENERGY, 1.5, 'M4 10L-6 3l6-4');
    shot(ctx, 4.5, -4.5, 0.15, 2);
  },
  flint(ctx) {
    plate(ctx, FOE, 'M-10 10l2-7 7-2 6 3 1 6z');
    flame(ctx, 4, -4, 0.7);
    outlined(ctx, GOLD, 1.2, 'M-4-2l-5-5M-2-4l-1-6');
  },
  junkGun(ctx) {
    placed(ctx, -5, 5, () => plate(ctx, STEEL, 'M-5.5-6h11L2.5 6h-5z'), 0.125);
    nut(ctx, 5.5, -5.5, 0.75);
  },
  goldShell(ctx) {
    shot(ctx, -1, 1.5, 0, 2.7);
    fill(ctx, WHITE, 'M7-11l1 3 3 1-3 1-1 3-1-3-3-1 3-1z');
    plate(ctx, BRICK, box(-6, 6, 10, 2.5));
  },

  airStrike: drawPlane,
  blackIce(ctx) {
    plate(ctx, '#3d7fa8', 'M-11 2l5-7 9-2 8 5-2 8-11 2z');
    stroke(ctx, FROST, 1, 'M-11 2l5-7 9-2 8 5-2 8-11 2z');
    stroke(ctx, WHITE, 1.2, 'M-5 3l5-6M0 4l4-5');
  },
  hail(ctx) {
    plate(ctx, STEEL, CLOUD);
    [-6, 0, 6].forEach((x) => plate(ctx, FROST, circle(2.4, x, x ? 4 : 8)));
  },
  drone: drawDrone,
  coil: drawCoil,
  flak(ctx) {
    outlined(ctx, GROUP_COLOURS.support, 1.4, 'M-8 8L2-2');
    burst(ctx, 4, -4, 0.65);
    plate(ctx, STEEL, circle(3.5, -7, 7));
  },
  vortex(ctx) {
    repeat(3, (arm) => placed(ctx, 0, 0, () => outlined(ctx, SPARK, 2, 'M0-2Q7-3 6-9'), arm / 3, 1.05));
    plate(ctx, WHITE, circle(2.6));
  },
  saws: drawSaw,
  pillbox(ctx) {
    plate(ctx, '#b9a26b', star(6, 10, 8.7));
    outlined(ctx, WHITE, 2.2, 'M0 0l7-8');
    plate(ctx, GROUP_COLOURS.base, circle(4.6));
  },
  salvo(ctx) {
    [-1, 0, 1].forEach((side) => shot(ctx, 7 * side, side ? -4 : -7, side / 10, 1.05));
    tank(ctx, 0, 6, 0.9);
  },
  salvage(ctx) {
    nut(ctx, -4.5, 4.5, 0.85);
    nut(ctx, 5.5, 4.5, 0.7);
    outlined(ctx, GROUP_COLOURS.hull, 2.2, 'M1-10v7m-3.5-3.5h7');
  },
  supplies(ctx) {
    stroke(ctx, WHITE, 0.7, 'M-9-3l6 7M9-3L3 4M0-3v7');
    plate(ctx, WHITE, 'M-9-3C-8-13 8-13 9-3z');
    plate(ctx, GOLD, box(-4, 3.5, 8, 7, 1));
  },
} satisfies Record<string, Emblem>;
