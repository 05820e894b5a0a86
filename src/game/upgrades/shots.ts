import { flightRange } from '../combat/line-of-fire.ts';
import {
  ahead,
  aside,
  centreOf,
  cheapest,
  DIRECTIONS,
  directionTo,
  distance,
  moved,
  opposite,
  type Direction,
} from '../geometry.ts';
import { shifted } from '../movement/lanes.ts';
import { buildOf, eliteIdOf, tankById } from '../queries.ts';
import { moveTo } from '../shapes.ts';
import type { Bullet, State, Tank } from '../state.ts';
import { CELL, TANK } from '../units.ts';
import { buildBehind } from './owners.ts';
import { nearestRival, rivalsNear } from './targets.ts';

// The ways in which an upgrade turns a shot.

export const SEEKING_REACH = 7 * CELL;
/** Past this many shots on the field none bounces or is launched, or the busiest builds would keep hundreds in flight. */
export const CROWDED_SHOTS = 80;

function turn(bullet: Bullet, direction: Direction): void {
  const { x, y } = shifted(bullet, bullet.direction, -bullet.offset);
  moveTo(bullet, x, y);
  bullet.offset = 0;
  bullet.direction = direction;
  bullet.turns += 1;
  // It may fly on for long, so it gives up its gun's slot.
  bullet.tankId = 0;
}

/** Turns it off a wall, the way that leads nearest to an enemy. Returns whether it could. */
export function bounce(state: State, bullet: Bullet): boolean {
  const { seat, direction, turns } = bullet;
  if (turns >= buildBehind(state, seat, bullet.eliteId).bounces || state.bullets.length > CROWDED_SHOTS) return false;
  // Bounces launch homing shots, which would never end if those bounced too.
  if (bullet.homing) return false;
  const back = opposite(direction);
  // From here it flies clear of that wall, in a lane.
  const from = moved(bullet, back, TANK / 2);
  const target = nearestRival(state, seat, from, Infinity);
  const { x, y } = target ? centreOf(target) : moved(from, back, 1);
  const way = cheapest(DIRECTIONS, (each) => (each === direction ? Infinity : -ahead(each, x - from.x, y - from.y)))!;
  moveTo(bullet, from.x, from.y);
  turn(bullet, way);
  return true;
}

/** Turns it on an enemy that it is passing in plain view. A homing shot keeps to its own, while that lasts. */
export function seek(state: State, bullet: Bullet): void {
  const { seeks, bounces } = buildBehind(state, bullet.seat, bullet.eliteId);
  if (bullet.homing ? bullet.turns > seeks : !seeks || bullet.turns >= seeks + bounces) return;
  const { seat, direction, speed, x, y } = bullet;
  const mark = bullet.homing > 0 && tankById(state, bullet.homing);
  for (const tank of mark ? [mark] : rivalsNear(state, seat, bullet, SEEKING_REACH)) {
    const centre = centreOf(tank);
    const dx = centre.x - x;
    const dy = centre.y - y;
    if (2 * Math.abs(ahead(direction, dx, dy)) > speed || Math.abs(aside(direction, dx, dy)) <= TANK / 2) continue;
    const way = directionTo(bullet, centre);
    const gap = distance(bullet, centre) - TANK;
    if (bullet.homing || flightRange(state.field, x, y, way, gap) >= gap) return turn(bullet, way);
  }
}

/** Makes it the tank's own and sends it back, if it struck a mirror. Returns whether it did. */
export function reflect(state: State, bullet: Bullet, tank: Tank): boolean {
  const { seat, kind, facing } = tank;
  if (!buildOf(state, tank).reflects || bullet.direction !== opposite(facing)) return false;
  turn(Object.assign(bullet, { seat, kind, eliteId: eliteIdOf(tank), cause: 'other' }), facing);
  return true;
}
