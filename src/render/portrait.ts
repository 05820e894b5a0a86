import { TANKS, type TankKind } from '../game/kinds.ts';
import { SEAT_COLOURS } from './palette.ts';
import type { Pen } from './pen.ts';
import { drawTank } from './tank-art.ts';

/** Clears the canvas and draws about its centre, at the scale that fits `span` field pixels. */
export function paintCentred(canvas: HTMLCanvasElement, span: number, draw: (pen: Pen) => void): void {
  const pen = canvas.getContext('2d')!;
  const { width, height } = canvas;
  const scale = Math.min(width, height) / span;
  pen.clearRect(0, 0, width, height);
  pen.save();
  pen.setTransform(scale, 0, 0, scale, width / 2, height / 2);
  draw(pen);
  pen.restore();
}

/** Fills the canvas with a tank facing up. `colour` is an index into `SEAT_COLOURS`. */
export function paintTank(
  canvas: HTMLCanvasElement,
  kind: TankKind,
  { colour = 0, stars = 0 }: { colour?: number; stars?: number } = {},
): void {
  const look = { kind, colour: SEAT_COLOURS[colour], stars, guard: TANKS[kind].frontGuard };
  paintCentred(canvas, 20, (pen) => drawTank(pen, look));
}
