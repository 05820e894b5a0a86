// The few strokes that all the art is made of. Art is drawn in field pixels, and lit from the top left.
import { INK } from '../palette.ts';

export type Ctx = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** A string is SVG path data. */
export type Shape = Path2D | string;

export const TURN = 2 * Math.PI;

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** A square about the origin. */
export const square = (reach: number, radius = 0) => box(-reach, -reach, 2 * reach, 2 * reach, radius);

export function circle(radius: number, x = 0, y = 0): Path2D {
  const path = new Path2D();
  path.arc(x, y, Math.max(radius, 0), 0, TURN);
  return path;
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 ? inner : outer;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return `M${corners}z`;
}

export function fill(ctx: Ctx, colour: string | CanvasGradient, shape: Shape): void {
  ctx.fillStyle = colour;
  ctx.fill(new Path2D(shape));
}

export function stroke(ctx: Ctx, colour: string, width: number, shape: Shape): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.stroke(new Path2D(shape));
}

/** A line with a dark edge, which shows on any ground. */
export function outlined(ctx: Ctx, colour: string, width: number, shape: Shape, edge: string = INK): void {
  stroke(ctx, edge, width + 1.4, shape);
  stroke(ctx, colour, width, shape);
}

/** Draws with the context moved, turned and scaled, and puts all its settings back afterwards. */
export function placed(ctx: Ctx, x: number, y: number, draw: () => void, turns = 0, scale = 1): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(turns * TURN);
  ctx.scale(scale, scale);
  draw();
  ctx.restore();
}

/** Moves the context away from the light, whichever way it is turned. */
function offsetFromLight(ctx: Ctx, distance: number): void {
  const { a, b, c, d, e, f } = ctx.getTransform();
  const shift = distance * Math.hypot(a, b);
  ctx.setTransform(a, b, c, d, e + shift * 0.7, f + shift);
}

/** A raised part: an outline, a small shadow, a lit edge and a shaded one. */
export function plate(ctx: Ctx, colour: string, shape: Shape): void {
  ctx.save();
  stroke(ctx, INK, 0.85, shape);
  offsetFromLight(ctx, 0.7);
  fill(ctx, `${INK}48`, shape);
  offsetFromLight(ctx, -0.7);
  fill(ctx, colour, shape);
  ctx.clip(new Path2D(shape));
  offsetFromLight(ctx, 0.3);
  stroke(ctx, '#fff8', 0.6, shape);
  offsetFromLight(ctx, -0.7);
  stroke(ctx, `${INK}38`, 0.6, shape);
  ctx.restore();
}

export function softShadow(ctx: Ctx, shape: Shape): void {
  ctx.save();
  offsetFromLight(ctx, 2);
  fill(ctx, `${INK}48`, shape);
  ctx.restore();
}

/** A soft light about the origin. `colour` is `#rrggbb`. */
export function glow(ctx: Ctx, colour: string, radius: number): void {
  const light = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, `${colour}d0`);
  light.addColorStop(0.5, `${colour}50`);
  light.addColorStop(1, `${colour}00`);
  fill(ctx, light, circle(radius));
}

/** Half the most that this text can measure at size 7. Chinese characters are square, and Latin ones narrower. */
export const textReach = (text: string) => 3 + text.length * (/[^ -~]/.test(text) ? 3.6 : 2.7);

export function write(ctx: Ctx, colour: string, size: number, text: string, edged = true): void {
  // Browsers space the letters of a tiny font badly, so write large and scale down.
  ctx.scale(size / 40, size / 40);
  ctx.font = '800 40px Rubik,system-ui,sans-serif';
  ctx.textAlign = 'center';
  ctx.lineJoin = 'round';
  ctx.lineWidth = 9;
  ctx.strokeStyle = INK;
  ctx.fillStyle = colour;
  if (edged) ctx.strokeText(text, 0, 14);
  ctx.fillText(text, 0, 14);
}

/** Looks random, from 0 to 1, but is the same for the same number. */
export const noise = (seed: number) => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;

export function repeat(count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) draw(index);
}
