// The picture of each upgrade and combination, within 12 field pixels of the origin.
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import type { CombinationName } from '../../game/upgrades/combinations.ts';
import type { UpgradeGroup } from '../../game/upgrades/schema.ts';
import { box, circle, fill, outlined, placed, plate, repeat, star, stroke, type Ctx } from './shapes.ts';
import { FROST, GOLD, INK, SEAT_COLOURS, WHITE } from '../palette.ts';

export const GROUP_COLOURS: Record<UpgradeGroup, string> = {
  gun: '#ffb340',
  hull: '#6fdc8c',
  base: '#6db4ff',
  support: '#d29bff',
};

export const STEEL = '#c5d0dc';
export const SPARK = '#a4b4ff';
export const FLAME = '#ffa72e';
export const ENERGY = '#5ff2c8';
export const BRICK = '#c9814f';
const FOE = '#8793a3';
const HULL = SEAT_COLOURS[0];

const SHOT = 'M-1.7 3V-1Q-1.7-3 0-4.4Q1.7-3 1.7-1V3z';
const BOLT = 'M2-9L-5 1.5h4L-2 9l7-10.5H1z';
const SHIELD = 'M0-9l8 3Q8 5 0 10Q-8 5-8-6z';

const shot = (ctx: Ctx, x: number, y: number, turns = 0, scale = 1, colour = GOLD) =>
  placed(ctx, x, y, () => plate(ctx, colour, SHOT), turns, scale);

function tank(ctx: Ctx, x: number, y: number, scale = 1, colour: string = HULL): void {
  const draw = () => {
    for (const side of [-5, 2.6]) plate(ctx, '#49525f', box(side, -4.5, 2.4, 9, 0.8));
    plate(ctx, colour, box(-3.2, -3.8, 6.4, 7.6, 1));
    plate(ctx, STEEL, box(-0.7, -6.5, 1.4, 6));
    plate(ctx, colour, circle(2.1, 0, 0.4));
  };
  placed(ctx, x, y, draw, 0, scale);
}

function wall(ctx: Ctx, y: number, rows: number, colour = BRICK): void {
  repeat(rows, (row) => {
    const edges = row % 2 ? [-9, -6, 0, 6, 9] : [-9, -3, 3, 9];
    edges.slice(1).forEach((to, at) => plate(ctx, colour, box(edges[at]!, y + row * 3.6, to - edges[at]! - 0.4, 3.2)));
  });
}

const burst = (ctx: Ctx, x: number, y: number, scale: number) =>
  placed(
    ctx,
    x,
    y,
    () => [FLAME, '#fff2b8'].forEach((hue, core) => fill(ctx, hue, star(8, 10 - core * 5, 5.5 - core * 3))),
    0,
    scale,
  );

const fort = (ctx: Ctx, y: number, scale = 1, colour = STEEL) =>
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

const drawSnowflake = (ctx: Ctx, scale: number) =>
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

export const EMBLEMS: Record<UpgradeName | CombinationName, (ctx: Ctx) => void> = {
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
  pierce(ctx) {
    tank(ctx, 0, 3, 1.1, FOE);
    outlined(ctx, WHITE, 1.2, 'M0 10V-4');
    shot(ctx, 0, -6, 0, 1.2);
  },
  drill(ctx) {
    wall(ctx, -3, 3);
    plate(ctx, STEEL, 'M0-11l4.5 17h-9z');
    stroke(ctx, INK, 0.8, 'M-1.5-4.5l2.6-1.5M-2.6-.5l4.6-2.5M-3.7 3.5L3 0');
  },
  rebound(ctx) {
    plate(ctx, STEEL, box(-9, -10, 18, 3.5));
    outlined(ctx, ENERGY, 1.5, 'M-8 8L-1-5l4 7');
    shot(ctx, 5.2, 5.6, 0.41, 1.2);
  },
  blast: (ctx) => burst(ctx, 0, 0, 1.1),
  frost: (ctx) => drawSnowflake(ctx, 1.1),
  chain: (ctx) => placed(ctx, 0, 0, () => plate(ctx, SPARK, BOLT), 0, 1.2),
  heavy(ctx) {
    placed(ctx, 0, 0, () => plate(ctx, STEEL, 'M-6 10V-1Q-6-7 0-11Q6-7 6-1V10z'));
    plate(ctx, GOLD, box(-6.5, 3, 13, 3));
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
  gatling(ctx) {
    plate(ctx, '#59657a', circle(9.5));
    repeat(6, (tube) => placed(ctx, 0, 0, () => outlined(ctx, GOLD, 1.2, circle(1.9, 0, 5.6)), tube / 6));
  },

  plating(ctx) {
    plate(ctx, STEEL, SHIELD);
    plate(ctx, '#7d8ca1', 'M0-6l5 2Q5 3 0 6.5z');
  },
  ram(ctx) {
    tank(ctx, 0, 4.5, 1.1);
    plate(ctx, STEEL, 'M-9 0V-8l3.5 3.5L0-11l5.5 6.5L9-8V0z');
  },
  hover(ctx) {
    tank(ctx, 0, -3.5, 1.1);
    for (const y of [5, 9]) outlined(ctx, '#58b8ff', 1.4, `M-9 ${y}q2.25-2.5 4.5 0t4.5 0 4.5 0 4.5 0`);
  },
  mines: (ctx) => [-1, 1].forEach((side) => placed(ctx, 4.5 * side, -4 * side, () => drawOwnMine(ctx), 0, 0.65)),
  shield(ctx) {
    fill(ctx, `${ENERGY}40`, circle(10));
    outlined(ctx, ENERGY, 1.4, circle(10));
    tank(ctx, 0, 0.8);
  },
  magnet(ctx) {
    outlined(ctx, HULL, 4.6, 'M-5.5-5v6a5.5 5.5 0 0 0 11 0v-6');
    for (const x of [-8.2, 2.8]) plate(ctx, WHITE, box(x, -9, 5.4, 4.4));
  },
  turbo: (ctx) => repeat(3, (nth) => outlined(ctx, [WHITE, GOLD, FLAME][nth]!, 2.4, `M-7 ${nth * 6 - 3}l7-6 7 6`)),
  mirror(ctx) {
    plate(ctx, FROST, 'M-10 10Q0-2 10 10Q0 5-10 10z');
    outlined(ctx, WHITE, 1.2, 'M-7-9L0 2l3-5');
    shot(ctx, 5, -6, 0.09, 1.1);
  },
  revenge(ctx) {
    burst(ctx, 0, 0, 1.2);
    tank(ctx, 0, 0.5, 0.85);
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
  steel: (ctx) => wall(ctx, -7, 4, STEEL),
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

  drone: drawDrone,
  airStrike: drawPlane,
  flak(ctx) {
    outlined(ctx, GROUP_COLOURS.support, 1.4, 'M-8 8L2-2');
    burst(ctx, 4, -4, 0.65);
    plate(ctx, STEEL, circle(3.5, -7, 7));
  },
  supplies(ctx) {
    stroke(ctx, WHITE, 0.7, 'M-9-3l6 7M9-3L3 4M0-3v7');
    plate(ctx, WHITE, 'M-9-3C-8-13 8-13 9-3z');
    plate(ctx, GOLD, box(-4, 3.5, 8, 7, 1));
  },
  saws: drawSaw,

  railgun(ctx) {
    outlined(ctx, FROST, 3, 'M-8 8L8-8');
    stroke(ctx, WHITE, 1.2, 'M-8 8L8-8');
    repeat(3, (ring) => outlined(ctx, GOLD, 1, `M${ring * 4 - 8} ${2 - ring * 4}l6 6`));
  },
  shatter: (ctx) => repeat(5, (shard) => placed(ctx, 0, 0, () => plate(ctx, FROST, 'M0-2l-3-4 2.5-5L3-5z'), shard / 5)),
  crossfire: (ctx) =>
    repeat(4, (way) => placed(ctx, 0, 0, () => [-2, 2].forEach((x) => shot(ctx, x, -7, 0, 0.9)), way / 4)),
  juggernaut(ctx) {
    burst(ctx, 0, -3, 0.9);
    placed(ctx, 0, 3, () => EMBLEMS.ram(ctx), 0, 0.75);
  },
  storm(ctx) {
    placed(ctx, 0, 3.5, () => plate(ctx, SPARK, BOLT), 0, 0.85);
    plate(ctx, STEEL, 'M-6-1a3.5 3.5 0 0 1 0-7 6 5 0 0 1 11 0 3.5 3.5 0 0 1 1 7z');
  },
  blizzard(ctx) {
    outlined(ctx, GROUP_COLOURS.base, 1.2, circle(10.5));
    drawSnowflake(ctx, 0.85);
  },
  citadel(ctx) {
    fort(ctx, 3, 1.25, GOLD);
    outlined(ctx, GROUP_COLOURS.hull, 1.8, 'M0-11v5m-2.5-2.5h5');
  },
  barrage: (ctx) =>
    repeat(3, (nth) => placed(ctx, 6.5 * (nth - 1), nth === 1 ? -4 : -1, () => drawRocket(ctx), (nth - 1) / 18, 1.3)),
};
