import type { Point } from '../game/geometry.ts';

/** A round button on screen, by its centre. */
export interface Disc extends Point {
  radius: number;
}

/** A thumb that misses the dash by less than this share of its radius still means it. */
const NEAR_MISS = 0.6;
/** CSS pixels. Without them a thumb that rests between the buttons would dash again and again. */
const HYSTERESIS = 6;

/** From its rim, and less than 0 inside it. */
export const gapTo = (disc: Disc, { x, y }: Point) => Math.hypot(x - disc.x, y - disc.y) - disc.radius;

/** Whether a thumb on the firing side is on the dash. Anywhere else there, it fires. */
export function isOnDash(thumb: Point, dash: Disc, fire: Disc, wasOnDash: boolean): boolean {
  const gap = gapTo(dash, thumb) - (wasOnDash ? HYSTERESIS : 0);
  return gap < NEAR_MISS * dash.radius && gap < gapTo(fire, thumb);
}
