import { GOLD, INK, WHITE } from '../palette.ts';
import {
  box,
  circle,
  fill,
  glow,
  placed,
  plate,
  repeat,
  softShadow,
  square,
  stroke,
  TURN,
  type Ctx,
} from './shapes.ts';
import { drawFlame } from './effects.ts';

/** A flag on a bunker. It waves once as `time` runs from 0 to 1. */
export function drawBase(ctx: Ctx, time = 0, damaged = false): void {
  const wave = Math.sin(time * TURN) * 1.6;
  const sway = Math.cos(time * TURN) * 0.5;
  const fly = damaged ? 'l-3 1.4 2 1-2.4 1 3.4 1.6' : 'l-1.6 2.5 1.6 2.5';
  softShadow(ctx, square(7, 2));
  plate(ctx, '#fff3d6', square(7.6, 2));
  fill(ctx, damaged ? INK : '#2c4cc4', circle(6.3));
  glow(ctx, damaged ? '#ff5a2a' : '#5aa0ff', 6.3);
  stroke(ctx, INK, 0.6, circle(6.3));
  plate(ctx, GOLD, `M-2.6-4.2c2 ${wave} 4 ${-wave} 7 ${sway}${fly}c-3 ${-wave} -5 ${wave} -7 ${-sway}z`);
  stroke(ctx, WHITE, 1, 'M-2.8-4.6v9m-1 0h2');
  if (!damaged) return;
  stroke(ctx, INK, 0.8, 'M-7-3l2 1-1 2 2 2M7 4L5 3 4 5H2L1 7M3-7l1 2');
  placed(ctx, 5, 6, () => drawFlame(ctx, time), 0, 0.9);
  placed(ctx, -6, -2, () => drawFlame(ctx, time + 0.5), 0, 0.7);
}

export function drawRuin(ctx: Ctx): void {
  fill(ctx, INK, square(7.6, 2));
  glow(ctx, '#ff5a2a', 7);
  repeat(9, (chunk) => placed(ctx, 0, 0, () => plate(ctx, '#465064', box(chunk % 3, 3.5, 3, 3, 0.5)), chunk / 9));
  stroke(ctx, '#8b939e', 1, 'M-3 4l2-5 4-3');
  plate(ctx, '#b9b4a6', 'M3-4l2 4-2-1-1 2-2-3z');
}
