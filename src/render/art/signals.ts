// The warnings that any battle may show. Each has a shape of its own, so that colour is never the only clue.
import { DANGER, GOLD, INK, WHITE } from '../palette.ts';
import { WARNING_EDGE } from './hazards.ts';
import { circle, fill, glow, outlined, placed, repeat, star, stroke, type Ctx } from './shapes.ts';

/** Pointing up from a tank's centre: light gathers at the muzzle, and arrows fill one by one as `time` nears 1. */
export function drawWindUp(ctx: Ctx, time: number): void {
  repeat(3, (arrow) => {
    ctx.globalAlpha = time * 3 >= arrow ? 1 : 0.55;
    outlined(ctx, time * 3 >= arrow ? WHITE : DANGER, 1.5, `M-3.4 ${-15 - 5.5 * arrow}l3.4-3 3.4 3`, WARNING_EDGE);
  });
  ctx.globalAlpha = 1;
  ctx.translate(0, -9);
  glow(ctx, DANGER, 7 + 4 * time);
  stroke(ctx, '#ffc2c8', 0.8, circle(8 - 6 * time));
  fill(ctx, WHITE, star(4, 3 + 3 * time, 1 + time));
}

/** An exclamation mark on a red badge. */
export function drawAlert(ctx: Ctx): void {
  const badge = 'M0-4.6L4.6 3.4h-9.2z';
  outlined(ctx, WHITE, 1.6, badge);
  fill(ctx, '#e01e37', badge);
  stroke(ctx, WHITE, 1.3, 'M0-1.8V.4m0 1.9v0');
}

/** Sights that close on whoever attacks the base. */
export function drawTarget(ctx: Ctx, time: number): void {
  const radius = 11.5 + 2.5 * (1 - time);
  outlined(ctx, GOLD, 1.1, circle(radius));
  repeat(4, (tick) => placed(ctx, 0, 0, () => outlined(ctx, GOLD, 1.6, `M0 ${radius - 2.5}v5`, INK), (tick + 0.5) / 4));
}
