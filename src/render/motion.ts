import { DX, DY, type Point } from '../game/geometry.ts';
import type { Tank } from '../game/state.ts';
import { PIXEL, TANK } from '../game/units.ts';

/** Where something is shown: at `from` on the previous tick, and at `x` and `y` on the last. */
export interface Glide extends Point {
  fromX: number;
  fromY: number;
}

/** A tank's shown centre. */
export interface Motion extends Glide {
  wasMoving: boolean;
}

/** Anything farther off than this has jumped, and is not eased. */
const JUMP = 24 * PIXEL;
/** The share of a correction that is still to be made after each tick. */
const EASING = 0.7;

export function startMotion(tank: Tank): Motion {
  const x = tank.x + TANK / 2;
  const y = tank.y + TANK / 2;
  return { x, y, fromX: x, fromY: y, wasMoving: false };
}

/** Follows the tank for one tick. Whatever its speed cannot explain is eased, unless the tank is `own`. */
export function followTank(motion: Motion, tank: Tank, speed: number, own: boolean): void {
  const x = tank.x + TANK / 2;
  const y = tank.y + TANK / 2;
  const jumped = Math.abs(x - motion.x) + Math.abs(y - motion.y) > JUMP;
  // A press must show even in a frame that falls right on its tick, so an own tank starts half a step ahead.
  const headStart = jumped ? 1 : own && !motion.wasMoving ? 0.5 : 0;
  motion.fromX = motion.x + (x - motion.x) * headStart;
  motion.fromY = motion.y + (y - motion.y) * headStart;
  motion.x = own || jumped ? x : approach(motion.x, x, speed);
  motion.y = own || jumped ? y : approach(motion.y, y, speed);
  motion.wasMoving = tank.moving;
}

function approach(shown: number, actual: number, speed: number): number {
  const gap = actual - shown;
  const unexplained = Math.abs(gap) - speed;
  return unexplained < 1 ? actual : actual - Math.sign(gap) * unexplained * EASING;
}

/** The centre of a following view. */
export interface Camera extends Glide {
  /** How far it is from the tank it follows. */
  leadX: number;
  leadY: number;
  subject: Motion | null;
}

const LEAD = 28 * PIXEL;
const LEAD_EASING = 0.04;

export function followWithCamera(camera: Camera, tank: Tank | undefined, motion: Motion | undefined): void {
  camera.fromX = camera.x;
  camera.fromY = camera.y;
  if (!tank || !motion) return;
  if (camera.subject && camera.subject !== motion) {
    // A new life: pan across from where the last one ended.
    camera.leadX = camera.x - motion.x;
    camera.leadY = camera.y - motion.y;
  }
  const easing = tank.appearing ? 3 * LEAD_EASING : LEAD_EASING;
  camera.leadX += (DX[tank.facing] * LEAD - camera.leadX) * easing;
  camera.leadY += (DY[tank.facing] * LEAD - camera.leadY) * easing;
  camera.x = motion.x + camera.leadX;
  camera.y = motion.y + camera.leadY;
  if (!camera.subject) [camera.fromX, camera.fromY] = [camera.x, camera.y];
  camera.subject = motion;
}
