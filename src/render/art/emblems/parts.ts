// The colours and small drawings that emblems and fittings are made of.
import type { Tag, UpgradeGroup } from '../../../game/upgrades/schema.ts';
import { FROST, GOLD, INK, SEAT_COLOURS, WHITE } from '../../palette.ts';
import { box, circle, fill, outlined, placed, plate, repeat, star, stroke, type Ctx } from '../shapes.ts';

/** Draws within 12 field pixels of the origin. */
export type Emblem = (ctx: Ctx) => void;

export const GROUP_COLOURS: Record<UpgradeGroup, string> = {
  gun: '#ffb340',
  hull: '#6fdc8c',
  base: '#6db4ff',
  support: '#d29bff',
};

export const TAG_COLOURS: Record<Tag, string> = {
  fire: '#ffa72e',
  frost: FROST,
  storm: '#a4b4ff',
  ram: '#c5d0dc',
  base: '#6db4ff',
  swarm: '#d29bff',
  ricochet: '#5ff2c8',
  scrap: GOLD,
};

export const STEEL = '#c5d0dc';
export const SPARK = '#a4b4ff';
export const FLAME = '#ffa72e';
export const ENERGY = '#5ff2c8';
export const BRICK = '#c9814f';
export const FOE = '#8793a3';
export const HULL = SEAT_COLOURS[0];

const SHOT = 'M-1.7 3V-1Q-1.7-3 0-4.4Q1.7-3 1.7-1V3z';
export const BOLT = 'M2-9L-5 1.5h4L-2 9l7-10.5H1z';
export const TONGUE = 'M0-10Q1-5 5-2Q6-4 6-5Q10 9 0 9Q-10 9-5-3Q-4-1-3-1Q-4-6 0-10z';
export const CLOUD = 'M-6-1a3.5 3.5 0 0 1 0-7 6 5 0 0 1 11 0 3.5 3.5 0 0 1 1 7z';
export const SHIELD = 'M0-9l8 3Q8 5 0 10Q-8 5-8-6z';

export const shot = (ctx: Ctx, x: number, y: number, turns = 0, scale = 1, colour = GOLD) =>
  placed(ctx, x, y, () => plate(ctx, colour, SHOT), turns, scale);

export function tank(ctx: Ctx, x: number, y: number, scale = 1, colour: string = HULL): void {
  const draw = () => {
    for (const side of [-5, 2.6]) plate(ctx, '#49525f', box(side, -4.5, 2.4, 9, 0.8));
    plate(ctx, colour, box(-3.2, -3.8, 6.4, 7.6, 1));
    plate(ctx, STEEL, box(-0.7, -6.5, 1.4, 6));
    plate(ctx, colour, circle(2.1, 0, 0.4));
  };
  placed(ctx, x, y, draw, 0, scale);
}

export function wall(ctx: Ctx, y: number, rows: number, colour = BRICK): void {
  repeat(rows, (row) => {
    const edges = row % 2 ? [-9, -6, 0, 6, 9] : [-9, -3, 3, 9];
    edges.slice(1).forEach((to, at) => plate(ctx, colour, box(edges[at]!, y + row * 3.6, to - edges[at]! - 0.4, 3.2)));
  });
}

export const burst = (ctx: Ctx, x: number, y: number, scale: number) =>
  placed(
    ctx,
    x,
    y,
    () => [FLAME, '#fff2b8'].forEach((hue, core) => fill(ctx, hue, star(8, 10 - core * 5, 5.5 - core * 3))),
    0,
    scale,
  );

export const fort = (ctx: Ctx, y: number, scale = 1, colour = STEEL) =>
  placed(
    ctx,
    0,
    y,
    () => {
      plate(ctx, colour, 'M-7 6V-6h3.2v2.5h2.2V-6h3.2v2.5h2.2V-6H7V6z');
      fill(ctx, INK, 'M-2 6V2.5a2 2 0 0 1 4 0V6z');
    },
    0,
    scale,
  );

export const drawSnowflake = (ctx: Ctx, scale: number) =>
  repeat(6, (arm) => placed(ctx, 0, 0, () => stroke(ctx, FROST, 1.5, 'M0 0v9M-2.6 7.6L0 5l2.6 2.6'), arm / 6, scale));

export function drawSaw(ctx: Ctx): void {
  plate(ctx, STEEL, star(10, 9.5, 6.8));
  plate(ctx, GROUP_COLOURS.support, circle(3.6));
  fill(ctx, INK, circle(1.3));
}

export function drawDrone(ctx: Ctx): void {
  outlined(ctx, STEEL, 1.5, 'M-5.5-5.5l11 11m0-11l-11 11');
  repeat(4, (rotor) => placed(ctx, 0, 0, () => outlined(ctx, WHITE, 0.9, circle(3.2, 6, 6)), rotor / 4));
  plate(ctx, GROUP_COLOURS.support, circle(3.8));
  fill(ctx, WHITE, circle(1.4));
}

export const drawPlane = (ctx: Ctx) =>
  plate(ctx, STEEL, 'M0-10l1.6 3v3.5L10 2v2L1.5 2 1.2 6.5 4 8.5V10L0 9l-4 1V8.5l2.8-2L-1.5 2-10 4V2l8.4-5.5V-7z');

export function drawRocket(ctx: Ctx): void {
  fill(ctx, FLAME, 'M-1.5 3L0 10l1.5-7z');
  shot(ctx, 0, 0, 0, 1.1, STEEL);
}

export function drawOwnMine(ctx: Ctx): void {
  plate(ctx, '#2f6f60', circle(8));
  stroke(ctx, WHITE, 1.2, circle(8));
  plate(ctx, ENERGY, circle(3.6));
}

export function flame(ctx: Ctx, x: number, y: number, scale: number): void {
  placed(ctx, x, y, () => plate(ctx, FLAME, TONGUE), 0, scale);
  placed(ctx, x, y + 3.5 * scale, () => fill(ctx, '#fff2b8', TONGUE), 0, scale / 2);
}

/** A piece of scrap. */
export function nut(ctx: Ctx, x: number, y: number, scale: number): void {
  placed(ctx, x, y, () => plate(ctx, GOLD, star(3, 7, 7)), 0, scale);
  fill(ctx, INK, circle(2.6 * scale, x, y));
}

export function drawCoil(ctx: Ctx): void {
  plate(ctx, STEEL, 'M-6 10l4-13h4l4 13z');
  outlined(ctx, BRICK, 1.2, 'M-4 1h8M-5 5h10');
  outlined(ctx, SPARK, 1, 'M-5-6l-3-3-2 3M5-6l3-3 2 3');
  plate(ctx, SPARK, circle(4.2, 0, -6));
}
