// What each scenery draws in its own way. In all of them a warm wall breaks, pale metal does not, and green hides.
import { INK, tone, type Scenery } from '../../palette.ts';
import { fill, noise, placed, repeat, stroke, type Ctx, type Shape } from '../shapes.ts';

/** The ground repeats after twice this many field pixels. */
export const GROUND_REACH = 64;

/** A rectangle by its sides, on whole device pixels. */
export type Block = (left: number, top: number, right: number, bottom: number) => Path2D;

export interface SceneryArt {
  /** Marks on the bare ground, out to `GROUND_REACH`. */
  ground(ctx: Ctx, scenery: Scenery): void;
  /** Flat things that lie about, each within a cell about the origin. */
  props: ((ctx: Ctx, scenery: Scenery) => void)[];
  /** The top of a wall that breaks, from (0, 0) to (8, 8). It joins its neighbours, whatever their variation. */
  brick(ctx: Ctx, colour: string, variation: number, block: Block): void;
  /** A piece of that wall, as it flies and as it lies. */
  chip: string;
  /** What is stamped on a cell of steel, about its centre. */
  stud: string;
  /** What stands for a tree: it fills a tank's square, and has no green, so that nobody takes it for forest. */
  obstacle(ctx: Ctx): void;
  /** A cell of forest, about its centre. */
  leaves(ctx: Ctx, colour: string, variation: number): void;
  /** Speeds are field pixels a tick, and `sway` is how far a speck swings to each side. */
  weather: { count: number; speedX: number; speedY: number; sway: number; speck(ctx: Ctx): void };
}

/** Scatters marks over the ground. One that reaches over an edge comes back in at the other. */
export function strew(ctx: Ctx, count: number, reach: number, draw: (size: number, index: number) => void): void {
  const copies = (share: number) =>
    [-3, -1, 1].map((side) => (2 * share + side) * GROUND_REACH).filter((at) => Math.abs(at) < GROUND_REACH + reach);
  repeat(count, (index) => {
    // These two steps spread any number of points evenly.
    const [across, down] = [0.7549, 0.5698].map((step) => (index * step + noise(count) + noise(index + step) / 9) % 1);
    for (const x of copies(across!)) {
      for (const y of copies(down!)) placed(ctx, x, y, () => draw(0.7 + 0.3 * noise(index), index));
    }
  });
}

/** A rounded patch about the origin, reaching 20 field pixels. */
export const PATCH = 'M-19 1q-1-8 8-8 3-6 11-4t9 4q10 0 10 7t-9 7q-4 5-12 3-5-1-7-3-9 1-10-6z';

/** A block seen from above and a little in front: an outline, a darker front of this height, and a lit top. */
export function drawBlock(ctx: Ctx, colour: string, shape: Shape, height: number): void {
  ctx.save();
  stroke(ctx, INK, 1.3, shape);
  fill(ctx, tone(colour, -0.3), shape);
  ctx.clip(new Path2D(shape));
  ctx.translate(0, -height);
  fill(ctx, colour, shape);
  ctx.restore();
}

/** One stone or board of a wall, with a lit upper edge. */
export function drawCourse(
  ctx: Ctx,
  block: Block,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
) {
  fill(ctx, colour, block(x, y, x + width - 0.5, y + height - 0.5));
  fill(ctx, tone(colour, 0.22), block(x, y, x + width - 0.5, y + 0.7));
}
