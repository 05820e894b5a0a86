import { circle, fill, placed, repeat, square, star, stroke, type Ctx, type Shape } from '../shapes.ts';
import type { TankLook } from './model.ts';
import { GOLD, INK, SEAT_COLOURS, WHITE } from '../../palette.ts';
import { mirrored } from './parts.ts';

interface Livery {
  /** Far from every brick and every enemy. */
  colour: string;
  /** Over the whole tank, facing up. It is cut to the hull and the turret. */
  pattern(ctx: Ctx): void;
}

export const LIVERIES: Record<string, Livery> = {
  racer: { colour: SEAT_COLOURS[0], pattern: (ctx) => stroke(ctx, WHITE, 1.2, 'M-2-9V9M2-9V9') },
  tiger: {
    colour: '#ff5a14',
    pattern: (ctx) =>
      mirrored(ctx, () => repeat(4, (stripe) => fill(ctx, INK, `M7 ${3.2 * stripe - 6.4}l-6.2 2.4 6.2-.2z`))),
  },
  blossom: {
    colour: '#ff5fae',
    pattern(ctx) {
      for (const [x, y] of [
        [-3, -2.6],
        [3, -3],
        [-3.2, 3.6],
        [2.6, 2.6],
      ] as const) {
        repeat(5, (petal) => placed(ctx, x, y, () => fill(ctx, WHITE, circle(0.75, 0, 1)), petal / 5));
        fill(ctx, GOLD, circle(0.55, x, y));
      }
    },
  },
  chequer: {
    colour: '#e0162b',
    pattern: (ctx) =>
      repeat(49, (cell) => {
        const [x, y] = [(cell % 7) - 3, Math.floor(cell / 7) - 3];
        if (cell % 2) placed(ctx, 2.4 * x, 2.4 * y + 1, () => fill(ctx, WHITE, square(1.2)));
      }),
  },
  arctic: {
    colour: '#fdf6f0',
    pattern: (ctx) => repeat(3, (chevron) => stroke(ctx, SEAT_COLOURS[0], 1.5, `M-7 ${4 * chevron}l7-5 7 5`)),
  },
  flames: {
    colour: '#c2101e',
    pattern(ctx) {
      const tongues = 'M0-9h7V3Q5 2 5.2-1 3.4 2 4 6 1.6 3 2.4-1 .8 1 0 4z';
      mirrored(ctx, () => fill(ctx, '#ff8a1e', tongues));
      mirrored(ctx, () => placed(ctx, 0, -3.4, () => fill(ctx, '#ffe25a', tongues), 0, 0.85));
    },
  },
  bolt: {
    colour: '#e81fa8',
    pattern: (ctx) => mirrored(ctx, () => fill(ctx, '#fff04a', 'M4.6-7L1 .6h2.2L2 7l4-8H3.8z')),
  },
  royal: {
    colour: '#b80f3c',
    pattern(ctx) {
      placed(ctx, 0, 1, () => fill(ctx, GOLD, star(10, 11, 2.6)));
      placed(ctx, 0, 1, () => stroke(ctx, '#fff3c4', 0.6, circle(2.2)));
    },
  },
};

/** The look with its paint worked in. Where a colour tells who is who, only the pattern shows. */
export function painted(look: TankLook): TankLook {
  const livery = LIVERIES[look.paint!];
  if (!livery) return look;
  function decorate(ctx: Ctx, part: Shape) {
    placed(ctx, 0, 0, () => {
      ctx.clip(new Path2D(part));
      livery!.pattern(ctx);
    });
    stroke(ctx, INK, 0.5, part);
  }
  const keepsColour = look.amongRivals || look.colour !== SEAT_COLOURS[0];
  return { ...look, colour: keepsColour ? look.colour : livery.colour, decorate };
}
