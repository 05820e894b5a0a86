import { DOWN, DX, DY, LEFT, RIGHT, UP, type Direction } from '../game/geometry.ts';

/** A held direction lasts until the thumb is 10° past the diagonal, so it never flickers there. */
const KEEP_WITHIN = Math.cos((55 * Math.PI) / 180);
/** Likewise at the rim of the dead zone: it shrinks to this share once the tank is driving. */
const DEAD_ZONE_WHILE_DRIVING = 0.75;

/** The direction that a stick pushed to (x, y) means, with y downwards. */
export function steer(x: number, y: number, deadZone: number, current: Direction | null): Direction | null {
  const push = Math.hypot(x, y);
  if (push <= deadZone * (current === null ? 1 : DEAD_ZONE_WHILE_DRIVING)) return null;
  if (current !== null && x * DX[current] + y * DY[current] >= push * KEEP_WITHIN) return current;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? LEFT : RIGHT;
  return y < 0 ? UP : DOWN;
}
