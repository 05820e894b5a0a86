import { isGunFree } from '../combat/guns.ts';
import { lobShell } from '../combat/hazards.ts';
import { endOfShot } from '../combat/line-of-fire.ts';
import type { GameEvent } from '../events.ts';
import { ahead, aside, centreOf, directionTo, distance } from '../geometry.ts';
import { specOf } from '../queries.ts';
import type { State, Tank } from '../state.ts';
import { beginAction, endAction, nearestPerson, peopleOf } from '../tanks.ts';
import { CELL } from '../units.ts';
import { fireWhenReady, nextHeading } from './roaming.ts';

// The two enemies that cover does not stop: the mortar and the sniper.

const MORTAR_RANGE = { least: 5 * CELL, most: 22 * CELL };
const LOB_TICKS = 80;
const SNIPE_TICKS = 66;

/** Drives until a person is in range, then parks and shells them. It is helpless against one who comes close. */
export function lob(state: State, tank: Tank, events: GameEvent[]): void {
  if (tank.timer > 0) return;
  endAction(tank);
  const person = nearestPerson(state, tank);
  if (!person) return;
  const range = distance(person, tank);
  if (range > MORTAR_RANGE.most) tank.heading = nextHeading(state, tank, nearestPerson);
  else if (tank.reload === 0 && range >= MORTAR_RANGE.least) {
    tank.target = centreOf(person);
    tank.reload = specOf(state, tank).reload;
    lobShell(state, tank, tank.target, events);
    beginAction(tank, 'lob', LOB_TICKS, events);
  }
}

/** Turns on a person in its row or column, draws a line, and then fires along it. It takes no other shot at anyone. */
export function snipe(state: State, tank: Tank, events: GameEvent[]): void {
  if (tank.action === 'snipe') return fireWhenReady(tank);
  const person = isGunFree(state, tank) && peopleOf(state).find((other) => isInSights(state, tank, other));
  if (!person) tank.heading = nextHeading(state, tank, nearestPerson);
  else if (directionTo(tank, person) !== tank.facing) tank.heading = directionTo(tank, person);
  else {
    tank.target = endOfShot(state, tank, tank.facing, true);
    beginAction(tank, 'snipe', SNIPE_TICKS, events);
  }
}

function isInSights(state: State, tank: Tank, person: Tank): boolean {
  const direction = directionTo(tank, person);
  if (Math.abs(aside(direction, person.x - tank.x, person.y - tank.y)) > CELL) return false;
  const end = endOfShot(state, tank, direction, true);
  const centre = centreOf(person);
  return ahead(direction, end.x - centre.x, end.y - centre.y) >= 0;
}
