// What the cast's portraits are built from. A portrait is 100 units square, about the origin.
import { fill, placed, stroke, type Ctx } from '../shapes.ts';

export const PLUM = '#251a4a';
export const CREAM = '#fff6e0';
const OUTLINE = 3.2;

export type Part = (ctx: Ctx) => void;

export interface Portrait {
  backdrop: string;
  /** From the back to the front. */
  parts: readonly Part[];
}

export const oval = (x: number, y: number, wide: number, tall = wide) =>
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0z`;

/** An outlined shape in two tones, shaded below and to the right. */
export const solid =
  (colour: string, shape: string): Part =>
  (ctx) => {
    fill(ctx, colour, shape);
    ctx.save();
    ctx.clip(new Path2D(shape));
    fill(ctx, `${PLUM}2c`, shape);
    placed(ctx, -3, -4, () => fill(ctx, colour, shape));
    ctx.restore();
    stroke(ctx, PLUM, OUTLINE, shape);
  };

export const patch =
  (colour: string, shape: string): Part =>
  (ctx) =>
    fill(ctx, colour, shape);

export const line =
  (shape: string, colour = PLUM, width = 2.6): Part =>
  (ctx) =>
    stroke(ctx, colour, width, shape);

/** Draws the parts, and their mirror image. */
export const pair =
  (...parts: Part[]): Part =>
  (ctx) => {
    for (const side of [1, -1]) {
      ctx.save();
      ctx.scale(side, 1);
      for (const part of parts) part(ctx);
      ctx.restore();
    }
  };

export const eyes = (x: number, y: number, size = 4.2) =>
  pair(patch(PLUM, oval(x, y, size, 1.2 * size)), patch('#fff', oval(x - size / 4, y - size / 2, size / 2.6)));

export const wideEyes = (x: number, y: number, size: number) =>
  pair(patch('#fff', oval(x, y, size)), line(oval(x, y, size)), patch(PLUM, oval(x - size / 6, y + 0.5, size / 2)));

export const cheeks = (x: number, y: number) => pair(patch('#ff7d9c90', oval(x, y, 5, 3.4)));
export const smile = (y: number, wide = 7) => line(`M${-wide} ${y}q${wide} ${wide} ${2 * wide} 0`);
export const shoulders = (colour: string) => solid(colour, 'M-36 56q0-26 36-26t36 26z');
export const scarf = (colour: string) => solid(colour, 'M-22 28q22 12 44 0l1 9q-23 12-46 0z');

export const goggles = (y: number, lens = '#8fe3ff') =>
  pair(line(`M0 ${y}h27`, PLUM, 6), solid(lens, oval(11, y, 9, 7.5)), line(`M7 ${y - 1}l3-3`, '#fff', 2));

export function paintCharacter(canvas: HTMLCanvasElement, { backdrop, parts }: Portrait): void {
  const ctx = canvas.getContext('2d')!;
  const scale = Math.min(canvas.width, canvas.height) / 100;
  placed(
    ctx,
    canvas.width / 2,
    canvas.height / 2,
    () => {
      fill(ctx, backdrop, 'M-50-50h100v100h-100z');
      fill(ctx, '#ffffff38', oval(0, 0, 44));
      for (const part of parts) part(ctx);
    },
    0,
    scale,
  );
}
