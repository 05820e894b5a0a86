import type { RelicName } from '../../../game/upgrades/data/relics.ts';
import { DANGER, FROST, GOLD, INK, WHITE } from '../../palette.ts';
import { box, circle, fill, outlined, placed, plate, repeat, star, stroke, type Ctx } from '../shapes.ts';
import { BRICK, burst, ENERGY, flame, FOE, fort, GROUP_COLOURS, HULL, nut, shot, STEEL, tank, wall } from './parts.ts';
import type { Emblem } from './parts.ts';

export const GHOST = '#a8f5e0';
export const ROPE = '#e3c08a';
export const HEX = GROUP_COLOURS.support;
const WOOD = '#a8683a';
const PINK = '#ff9ec2';

const HEART = 'M0 9Q-10 2-9-4a4.8 4.8 0 0 1 9-1.5A4.8 4.8 0 0 1 9-4Q10 2 0 9z';

function die(ctx: Ctx, x: number, y: number, turns: number): void {
  const draw = () => {
    plate(ctx, WHITE, box(-5, -5, 10, 10, 2));
    repeat(6, (pip) => fill(ctx, INK, circle(1, pip % 2 ? 2.2 : -2.2, 2.7 * (pip >> 1) - 2.7)));
  };
  placed(ctx, x, y, draw, turns);
}

export function drawPortal(ctx: Ctx): void {
  outlined(ctx, ENERGY, 1.6, 'M0-9a3 9 0 1 0 .01 0z');
}

export function drawTrailer(ctx: Ctx): void {
  outlined(ctx, STEEL, 1.2, 'M-3-4l3-6 3 6');
  for (const x of [-9, 6]) plate(ctx, '#49525f', box(x, 0, 3, 7, 1));
  plate(ctx, WOOD, box(-6.5, -4.5, 13, 14, 1.2));
  plate(ctx, ROPE, box(-4, -2, 8, 9, 0.8));
  stroke(ctx, WOOD, 1, 'M-4-2l8 9m0-9l-8 9');
}

export const RELIC_EMBLEMS: Record<RelicName, Emblem> = {
  wormhole(ctx) {
    for (const x of [-7.5, 7.5]) placed(ctx, x, 0, () => drawPortal(ctx));
    shot(ctx, 5, -3, 0.25, 1.1);
    shot(ctx, -4.5, 3, 0.25, 1.1);
  },
  voodoo(ctx) {
    outlined(ctx, ROPE, 3.6, 'M-6 0H6M0-2v6l-4 5m4-5l4 5');
    plate(ctx, ROPE, circle(4.4, 0, -6));
    stroke(ctx, INK, 0.8, 'M-2.8-7.4l2 2m0-2l-2 2m3.6-2l2 2m0-2l-2 2');
    outlined(ctx, STEEL, 0.8, 'M0 2l8-7');
    plate(ctx, HEX, circle(2.2, 8.5, -5.5));
  },
  quarry(ctx) {
    wall(ctx, 3, 2);
    repeat(3, (nth) => shot(ctx, 6.5 * (nth - 1), nth === 1 ? -6 : -3.5, (nth - 1) / 9, 1.2, BRICK));
  },
  prism(ctx) {
    outlined(ctx, WHITE, 1.4, 'M-10.5 3L-2 0');
    [DANGER, GOLD, ENERGY].forEach((hue, ray) => outlined(ctx, hue, 1.5, `M2 0L10 ${5 * ray - 6}`));
    plate(ctx, FROST, 'M-1-8.5L6.5 7h-15z');
  },
  doubleEdge(ctx) {
    plate(ctx, GOLD, 'M0-11.5l4 5V-1h-8v-5.5z');
    plate(ctx, DANGER, 'M0 11.5l4-5V1h-8v5.5z');
    outlined(ctx, STEEL, 2.2, 'M-7 0H7');
  },
  recoil(ctx) {
    burst(ctx, 0, -5.5, 0.62);
    tank(ctx, 0, 4, 0.9);
    outlined(ctx, WHITE, 1.2, 'M-8 1v7l-2-2m2 2l2-2M8 1v7l-2-2m2 2l2-2');
  },
  mirage(ctx) {
    tank(ctx, -5, 4.5, 0.95);
    placed(ctx, 5, -4.5, () => tank(ctx, 0, 0, 0.95, FROST), 0.5);
  },
  bricklayer(ctx) {
    wall(ctx, 3.5, 2);
    tank(ctx, 0, -3.5, 1.15);
  },
  hourglass(ctx) {
    plate(ctx, FROST, 'M-6-8H6Q6-2 1.2 0 6 2 6 8H-6Q-6 2-1.2 0-6-2-6-8z');
    fill(ctx, GOLD, 'M-4-4H4L0 0zM-5 8l5-4 5 4z');
    outlined(ctx, WOOD, 2, 'M-7-9H7M-7 9H7');
  },
  parry(ctx) {
    outlined(ctx, WHITE, 2.4, 'M-9 9Q0 1 9 9');
    outlined(ctx, GOLD, 1, 'M-5-3l4.5 6L4-2');
    shot(ctx, -6.5, -6, 0.41, 1.1, FOE);
    shot(ctx, 6, -5.5, 0.1, 1.35);
  },
  lastStand(ctx) {
    flame(ctx, 0, -1, 1.1);
    placed(ctx, 0, 4, () => plate(ctx, DANGER, HEART), 0, 0.72);
    stroke(ctx, INK, 1, 'M0 0l-1.5 3 3 2L0 9');
  },
  leech(ctx) {
    plate(ctx, DANGER, 'M0-11Q8-1 8 3A8 8 0 0 1-8 3Q-8-1 0-11z');
    plate(ctx, WHITE, 'M-5 1H5L3.2 7.5 1.6 3h-3.2l-1.6 4.5z');
  },
  nitro(ctx) {
    placed(ctx, -5, 6, () => flame(ctx, 0, 0, 0.55), 0.625);
    placed(ctx, 2, -1.5, () => plate(ctx, GROUP_COLOURS.base, 'M-4 7V-4l2.5-3v-3h3v3L4-4V7z'), 0.125);
    nut(ctx, 1.5, -1, 0.45);
  },
  scapegoat(ctx) {
    outlined(ctx, ROPE, 2.2, 'M-2.5-4Q-4-12-9.5-7M2.5-4Q4-12 9.5-7');
    plate(ctx, WHITE, 'M-4-5h8l6 3-5 1-2 8-3 4-3-4-2-8-5-1z');
    stroke(ctx, INK, 1.3, 'M-3-.5h1m4 0h1M-1 5.5h2');
  },
  scorchedEarth(ctx) {
    for (const x of [-6, 6]) flame(ctx, x, -2, 0.7);
    flame(ctx, 0, -4, 0.75);
    fort(ctx, 4.5, 0.95);
  },
  towRope(ctx) {
    outlined(ctx, ROPE, 1.4, 'M5-2Q6 7-2 6');
    tank(ctx, 5.5, -5, 0.9);
    placed(ctx, -5, 0, () => fort(ctx, 4.5, 0.85));
  },
  castling(ctx) {
    tank(ctx, -5.5, -4.5, 0.85);
    placed(ctx, 5.5, 0, () => fort(ctx, 5.5, 0.75));
    outlined(ctx, GOLD, 1.3, 'M2-8q6 0 6 6l-2-2m2 2l2-2M-2 9q-6 0-6-6l-2 2m2-2l2 2');
  },
  ghostCrew(ctx) {
    plate(ctx, GHOST, box(0, -5.5, 11, 2.6, 0.6));
    plate(ctx, GHOST, 'M-8 10V-3a7 7 0 0 1 14 0v13l-3.5-3-3.5 3-3.5-3z');
    for (const x of [-3.6, 1.6]) fill(ctx, INK, circle(1.6, x, -2));
  },
  powderKeg(ctx) {
    plate(ctx, WOOD, 'M-5.5-5h11Q9 2.5 5.5 10h-11Q-9 2.5-5.5-5z');
    stroke(ctx, STEEL, 1.4, 'M-6.5-1.5h13m-13 8h13');
    outlined(ctx, ROPE, 1, 'M0-5q0-4 5-3.5');
    burst(ctx, 6.5, -8, 0.38);
  },
  turncoat(ctx) {
    placed(ctx, -6, 3, () => tank(ctx, 0, 0, 0.85, FOE), 0.25);
    placed(ctx, 6, 3, () => tank(ctx, 0, 0, 0.85, HULL), 0.75);
    burst(ctx, 0, -5, 0.6);
  },
  warDrum(ctx) {
    plate(ctx, DANGER, 'M-8.5-1v8Q0 13 8.5 7v-8z');
    stroke(ctx, GOLD, 1, 'M-8 1l4 8 4-6 4 6 4-8');
    plate(ctx, WHITE, 'M0-4.5a8.5 3.5 0 1 0 .01 0z');
    outlined(ctx, ROPE, 1.4, 'M-8-10l6 8m10-8l-6 8');
  },
  trailer: drawTrailer,
  loadedDice(ctx) {
    die(ctx, 4.5, -4, 0.06);
    die(ctx, -4.5, 4, -0.04);
  },
  piggyBank(ctx) {
    nut(ctx, 0, -7, 0.6);
    plate(ctx, PINK, 'M-6 10V7.5Q-10 5-9.5 1-8-4.5 2-3.5L6-6v4l2.5 2H11v4.5H8.5L5 7.5V10H2V8.5h-5V10z');
    fill(ctx, INK, circle(0.9, 5, 1));
  },
  hoard(ctx) {
    plate(ctx, WHITE, star(4, 11.5, 2));
    for (const [x, y] of [
      [-6.5, 6.5],
      [0, 7],
      [6.5, 6.5],
      [-3.3, 1.5],
      [3.3, 1.5],
      [0, -3.5],
    ] as const)
      nut(ctx, x, y, 0.58);
  },
};
