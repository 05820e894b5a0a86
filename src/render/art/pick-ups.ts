import type { PickUpKind } from '../../game/kinds.ts';
import { FROST, GOLD, INK, WHITE } from '../palette.ts';
import { box, circle, fill, glow, placed, plate, repeat, square, star, stroke, TURN, type Ctx } from './shapes.ts';

const SILVER = '#d5dee8';

const EMBLEMS: Record<PickUpKind, (ctx: Ctx) => void> = {
  star: (ctx) => placed(ctx, 0, 0.4, () => plate(ctx, GOLD, star(5, 5.6, 2.5))),
  grenade(ctx) {
    plate(ctx, '#7fc248', circle(3.6, -0.4, 1.4));
    stroke(ctx, '#0007', 0.5, 'M-3.6.2h6.4m0 2.4h-6.4m2-4.4v6.4m2.4 0v-6.4');
    plate(ctx, SILVER, 'M-2-4.8h3.4Q5-3.6 4.8 1Q3.4-2.6 1-3v1h-3z');
  },
  helmet(ctx) {
    plate(ctx, FROST, 'M-4.4 1.6C-4.8-6 4.8-6 4.4 1.6z');
    plate(ctx, WHITE, box(-5.4, 1.4, 10.8, 1.9, 1));
  },
  clock(ctx) {
    plate(ctx, FROST, box(-1.5, -5.5, 3, 2, 0.5));
    plate(ctx, WHITE, circle(4.4, 0, 0.7));
    stroke(ctx, INK, 1, 'M0-2V.8l2 1.2');
  },
  shovel(ctx) {
    stroke(ctx, '#e59a4c', 1.4, 'M0 0l3.6-3.6m-1.2-1.2l2.4 2.4');
    plate(ctx, SILVER, 'M-1.6-2l3.6 3.6Q-1 5.6-4.8 4.8Q-5.6 1-1.6-2z');
  },
  tank(ctx) {
    plate(ctx, '#ff5c9a', 'M0 5.4C-9-.6-4-7.6 0-2.8C4-7.6 9-.6 0 5.4z');
    stroke(ctx, WHITE, 1.3, 'M-2 .2h4m-2-2v4');
  },
};

export function drawPickUp(ctx: Ctx, kind: PickUpKind): void {
  plate(ctx, GOLD, square(7.6, 3));
  fill(ctx, '#44339a', square(6.6, 2.2));
  EMBLEMS[kind](ctx);
}

/** Marks a tank that carries a pick-up: a gem on its turret, and four sparkles that circle it. */
export function drawCargo(ctx: Ctx, time: number): void {
  ctx.globalAlpha = 0.55 + 0.25 * Math.sin(time * TURN);
  glow(ctx, GOLD, 12);
  ctx.globalAlpha = 1;
  stroke(ctx, INK, 1.4, star(2, 4.2, 3.4));
  plate(ctx, GOLD, star(2, 4.2, 3.4));
  fill(ctx, '#fff6d0', 'M0-4.2V0h-3.4z');
  repeat(4, (sparkle) => {
    const angle = ((sparkle + time + 0.5) / 4) * TURN;
    placed(ctx, 9.4 * Math.cos(angle), 9.4 * Math.sin(angle), () => {
      stroke(ctx, '#0008', 0.6, star(4, 2.3, 0.8));
      fill(ctx, '#ffe680', star(4, 2.3, 0.8));
    });
  });
}

/** A block of ice, clear enough to know the tank inside. */
export function drawFrost(ctx: Ctx): void {
  const block = 'M-5-8.6L4-8 8.4-5 8.6 5 5 8.6-4.6 8.2-8.6 4.6-8.2-5z';
  fill(ctx, `${FROST}50`, block);
  fill(ctx, '#fff4', 'M-5-8.6L1-8.2-8.4 1.6-8.2-5zM8.4-1l.1 3L2 8.5l-2.6-.1z');
  stroke(ctx, '#e4f9ff', 0.6, block);
  repeat(6, (arm) => placed(ctx, 4.6, -4.6, () => stroke(ctx, WHITE, 1, 'M0 0v5M-1.4 4.4L0 3l1.4 1.4'), arm / 6, 0.65));
}

/** Hazard stripes over the base's wall. */
export function drawWallWarning(ctx: Ctx): void {
  ctx.clip(new Path2D('M-16-16h32v32h-32zM-8-8V8H8V-8z'));
  repeat(9, (stripe) => stroke(ctx, '#ff8a1e', 2.8, `M${stripe * 8 - 48} 16l32-32`));
}
