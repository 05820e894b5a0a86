// A player's zones, and what lingers on a tank. A player's fire is yellow and low, where the enemy's is red and ringed.
import { FROST, GOLD, INK, WHITE } from '../palette.ts';
import { drawCoil, ENERGY, FLAME, flame, GROUP_COLOURS, SPARK, TONGUE } from './emblems/parts.ts';
import { circle, fill, glow, noise, outlined, placed, plate, repeat, star, stroke, TURN, type Ctx } from './shapes.ts';

const flicker = (time: number, nth: number) => 1 + 0.2 * Math.sin(TURN * (time + nth / 3));

export function drawFireTrail(ctx: Ctx, time: number): void {
  glow(ctx, FLAME, 11);
  repeat(3, (nth) => {
    const tongue = () => fill(ctx, nth === 1 ? '#fff2b8' : GOLD, TONGUE);
    placed(ctx, 4.5 * (nth - 1), nth === 1 ? -2 : 3, tongue, 0, 0.5 * flicker(time, nth));
  });
}

/** Faint, so that it is not taken for the terrain on which tanks slide. */
export function drawIcePatch(ctx: Ctx, radius: number): void {
  fill(ctx, `${FROST}1c`, star(6, radius, 0.8 * radius));
  repeat(6, (arm) =>
    placed(ctx, 0, 0, () => stroke(ctx, '#3c9fdc48', 0.7, `M0 2V${radius - 2}m-2.5-3l2.5-3 2.5 3`), arm / 6),
  );
}

export function drawStandingCoil(ctx: Ctx, time: number): void {
  stroke(ctx, `${SPARK}80`, 0.6, circle(7 + 2 * time));
  placed(ctx, 0, -1, () => drawCoil(ctx), 0, 0.6);
}

export function drawPillbox(ctx: Ctx): void {
  plate(ctx, '#b9a26b', star(6, 6.5, 5.6));
  stroke(ctx, ENERGY, 0.7, circle(7.5));
  outlined(ctx, WHITE, 1.3, 'M0 0v-8');
  plate(ctx, GROUP_COLOURS.base, circle(3.2));
  fill(ctx, INK, circle(1));
}

/** At a tank's corners, so that its kind and its gun still show. */
export const drawBurning = (ctx: Ctx, time: number) =>
  repeat(3, (nth) => flame(ctx, [-6, 6, 4][nth]!, [-3, -6, 4][nth]!, 0.36 * flicker(time, nth)));

export function drawChilled(ctx: Ctx): void {
  fill(ctx, `${FROST}38`, circle(8));
  repeat(4, (corner) =>
    placed(ctx, 0, 0, () => outlined(ctx, FROST, 0.9, 'M-2-9.5l2-2 2 2M0-8v-3.5'), corner / 4 + 1 / 8),
  );
}

/** Behind a tank that faces up. */
export const drawRush = (ctx: Ctx, frame: number) =>
  repeat(3, (nth) => stroke(ctx, '#3c9fdcc0', 0.9, `M${5.5 * (nth - 1)} ${10 + 2 * ((nth + frame) % 2)}v6`));

/** From the muzzle of a gun that faces up. */
export function drawFlameJet(ctx: Ctx, length: number, time: number): void {
  ctx.globalAlpha = 0.75 * (1 - time * time);
  repeat(9, (nth) => {
    const share = ((nth + 1) / 9) * Math.min(0.5 + 1.5 * time, 1);
    const x = (noise(nth) - 0.5) * 16 * share;
    const tongue = () => fill(ctx, nth % 3 ? FLAME : '#fff2b8', 'M0-4Q4 3 0 3Q-4 3 0-4z');
    placed(ctx, x, -share * length, tongue, 0, 0.5 + share);
  });
}
