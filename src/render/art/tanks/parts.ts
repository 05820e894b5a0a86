// Fittings that several machines share.
import { box, circle, fill, glow, plate, repeat, stroke, type Ctx, type Shape } from '../shapes.ts';
import { GOLD, INK, tone } from '../../palette.ts';

export const IRON = '#453d70';
export const STEEL = '#c5cfdb';

/** Draws the right-hand side, then its mirror image. */
export function mirrored(ctx: Ctx, draw: () => void): void {
  for (const side of [1, -1]) {
    ctx.save();
    ctx.scale(side, 1);
    draw();
    ctx.restore();
  }
}

/** From the origin, pointing up. */
export function drawBarrel(ctx: Ctx, colour: string, width: number, length: number): void {
  plate(ctx, tone(colour, 0.75), box(-width / 2, -length, width, length));
  plate(ctx, colour, box(-width / 2 - 0.3, -length, width + 0.6, 1.6, 0.4));
}

export function drawLamp(ctx: Ctx, colour: string, radius: number): void {
  glow(ctx, colour, 2.3 * radius);
  fill(ctx, colour, circle(radius));
  fill(ctx, tone(colour, 0.8), circle(radius / 2));
}

/** Fills the shape with hazard stripes. */
export function drawStripes(ctx: Ctx, shape: Shape): void {
  plate(ctx, GOLD, shape);
  ctx.save();
  ctx.clip(new Path2D(shape));
  repeat(20, (stripe) => stroke(ctx, INK, 1.2, `M${stripe * 4 - 60} 20l40-40`));
  ctx.restore();
}

/** Each rivet is an x and a y. */
export function drawRivets(ctx: Ctx, ...rivets: [number, number][]): void {
  for (const [x, y] of rivets) {
    fill(ctx, '#0008', circle(0.65, x + 0.15, y + 0.2));
    fill(ctx, '#ffffffb0', circle(0.45, x, y));
  }
}

/** Undoes whatever turn the context has been given. */
export function standUpright(ctx: Ctx): void {
  const { a, b } = ctx.getTransform();
  ctx.rotate(-Math.atan2(b, a));
}
