import { GOLD, INK, WHITE } from './palette.ts';
import { box, circle, fill, glow, placed, plate, repeat, softShadow, square, stroke, TURN, type Pen } from './pen.ts';

/** A flag on a bunker. It waves once as `time` runs from 0 to 1. */
export function drawBase(pen: Pen, time = 0, damaged = false): void {
  const wave = Math.sin(time * TURN) * 1.6;
  const sway = Math.cos(time * TURN) * 0.5;
  const fly = damaged ? 'l-3 1.4 2 1-2.4 1 3.4 1.6' : 'l-1.6 2.5 1.6 2.5';
  softShadow(pen, square(7, 2));
  plate(pen, '#5d6f8f', square(7.6, 2));
  fill(pen, '#172033', circle(6.3));
  glow(pen, damaged ? '#ff5a2a' : '#3c6fc4', 6.3);
  stroke(pen, GOLD, 0.5, circle(6.3));
  plate(pen, GOLD, `M-2.6-4.2c2 ${wave} 4 ${-wave} 7 ${sway}${fly}c-3 ${-wave} -5 ${wave} -7 ${-sway}z`);
  stroke(pen, WHITE, 1, 'M-2.8-4.6v9m-1 0h2');
  if (damaged) stroke(pen, INK, 0.8, 'M-7-3l2 1-1 2 2 2M7 4L5 3 4 5H2L1 7M3-7l1 2');
}

export function drawRuin(pen: Pen): void {
  fill(pen, INK, square(7.6, 2));
  glow(pen, '#ff5a2a', 7);
  repeat(9, (chunk) => placed(pen, 0, 0, () => plate(pen, '#465064', box(chunk % 3, 3.5, 3, 3, 0.5)), chunk / 9));
  stroke(pen, '#8b939e', 1, 'M-3 4l2-5 4-3');
  plate(pen, '#b9b4a6', 'M3-4l2 4-2-1-1 2-2-3z');
}
