import { centreOf, DX, DY, type Point } from '../game/geometry.ts';
import type { Tank } from '../game/state.ts';
import { PIXEL, TANK } from '../game/units.ts';
import { between } from './view.ts';

/** Where something is shown: at `from` on the previous tick, and at `x` and `y` on the last. */
export interface Interpolated extends Point {
  fromX: number;
  fromY: number;
}

/** A tank's shown centre. */
export interface Motion extends Interpolated {
  wasMoving: boolean;
}

/** Anything farther off than this has jumped, and is not eased. */
const JUMP = 24 * PIXEL;
/** The share of a correction that is still to be made after each tick. */
const EASING = 0.7;

export function restingAt(corner: Point): Interpolated {
  const { x, y } = centreOf(corner);
  return { x, y, fromX: x, fromY: y };
}

/** Follows the tank for one tick. Whatever its speed cannot explain is eased, unless the tank is `own`. */
export function followTank(motion: Motion, tank: Tank, speed: number, own: boolean): void {
  const x = tank.x + TANK / 2;
  const y = tank.y + TANK / 2;
  const jumped = Math.abs(x - motion.x) + Math.abs(y - motion.y) > JUMP;
  // A press must show even in a frame that falls right on its tick, so an own tank starts half a step ahead.
  const headStart = jumped ? 1 : own && !motion.wasMoving ? 0.5 : 0;
  motion.fromX = between(motion.x, x, headStart);
  motion.fromY = between(motion.y, y, headStart);
  motion.x = own || jumped ? x : approach(motion.x, x, speed);
  motion.y = own || jumped ? y : approach(motion.y, y, speed);
  motion.wasMoving = tank.moving;
}

function approach(shown: number, actual: number, speed: number): number {
  const gap = actual - shown;
  const unexplained = Math.abs(gap) - speed;
  return unexplained < 1 ? actual : actual - Math.sign(gap) * unexplained * EASING;
}

/** The centre of a following view, which runs ahead of its tank by a lead. */
export interface Camera extends Interpolated {
  leadX: number;
  leadY: number;
}

const LEAD = 36 * PIXEL;
/** The share of the way that the lead, and the camera after it, go in a tick. */
const LEAD_EASING = 0.04;
const CAMERA_EASING = 0.15;

/** While there is no tank, the camera stays where the last one was lost. */
export function followWithCamera(camera: Camera, tank: Tank | undefined): void {
  camera.fromX = camera.x;
  camera.fromY = camera.y;
  if (!tank) return;
  camera.leadX = between(camera.leadX, DX[tank.facing] * LEAD, LEAD_EASING);
  camera.leadY = between(camera.leadY, DY[tank.facing] * LEAD, LEAD_EASING);
  camera.x = between(camera.x, tank.x + TANK / 2 + camera.leadX, CAMERA_EASING);
  camera.y = between(camera.y, tank.y + TANK / 2 + camera.leadY, CAMERA_EASING);
}
