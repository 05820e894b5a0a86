// How a wave's tanks drive, by their role: after the people, at the base, or beside what they guard.
import { isGunFree } from '../combat/guns.ts';
import { flightRange, muzzleOf } from '../combat/line-of-fire.ts';
import type { GameEvent } from '../events.ts';
import { ahead, aside, directionTo, distance, DX, DY, type Direction } from '../geometry.ts';
import { flowRoundGuns, flowTo, wayAlong, type Flow } from '../movement/flow.ts';
import { isAtCrossing } from '../movement/lanes.ts';
import { buildOf, isInPlay, specOf } from '../queries.ts';
import { oneIn } from '../random.ts';
import type { Role, State, Tank } from '../state.ts';
import { beginAction, nearestPerson, peopleOf } from '../tanks.ts';
import { fitsTank } from '../terrain.ts';
import { CELL, TANK } from '../units.ts';
import { fire, fireWhenReady, nextHeading, openHeading, UNLURED_EVERY } from './roaming.ts';

/** A hunter closes to this before it turns its gun on a player. */
const FIRING_RANGE = 7 * CELL;
const GUARD_RANGE = 10 * CELL;
/** A tank that another has stopped tries some other way on one tick in this many. */
const SIDESTEP_ODDS = 8;
const DIGGING_ODDS = 6;

export function playRole(state: State, tank: Tank, role: Role, events: GameEvent[]): void {
  if (tank.action === 'aim') return fireWhenReady(tank);
  if (role === 'guard' && isLeftAlone(state, tank)) return;
  if (role === 'raider' || !turnOnPlayer(state, tank, events)) follow(state, tank, role, events);
}

function isLeftAlone(state: State, tank: Tank): boolean {
  const person = nearestPerson(state, tank);
  return !person || distance(person, tank) > GUARD_RANGE;
}

function flowOf(state: State, tank: Tank, role: Role): Flow {
  if (role === 'raider' && state.rules.base) return flowTo(state, 'base', state.rules.base);
  const people = peopleOf(state);
  const mayBeLured = people.length > 1 && tank.id % UNLURED_EVERY > 0;
  const lures = mayBeLured ? people.filter((person) => buildOf(state, person).lures) : [];
  return flowRoundGuns(state, lures.length > 0 ? lures : people);
}

/** Keeps to its flow, shoots its way through brick, and steps round other tanks. */
function follow(state: State, tank: Tank, role: Role, events: GameEvent[]): void {
  const { field } = state;
  const { x, y, facing, blocked } = tank;
  tank.heading = facing;
  if (!blocked && !isAtCrossing(state, tank)) return;
  if (blocked && fitsTank(field, x + DX[facing], y + DY[facing], specOf(state, tank).hovers)) {
    if (oneIn(state, SIDESTEP_ODDS)) tank.heading = openHeading(state, tank);
    return;
  }
  if (blocked && !oneIn(state, DIGGING_ODDS)) return;
  tank.heading = wayAlong(flowOf(state, tank, role), field, tank) ?? nextHeading(state, tank);
  if (blocked && tank.heading === facing) fire(state, tank, events);
}

/** Returns whether there was a player to turn on. */
function turnOnPlayer(state: State, tank: Tank, events: GameEvent[]): boolean {
  if (tank.reload > 0) return false;
  const { tanks } = state;
  for (let index = 0; index < tanks.length; index++) {
    const other = tanks[index]!;
    // Players' tanks are few, so this is tested first.
    if (other.seat < 0) continue;
    const way = lineOfFire(state, tank, other);
    if (way === undefined || !isGunFree(state, tank)) continue;
    if (way !== tank.facing) tank.heading = way;
    else if (oneIn(state, state.rules.enemyFireOdds)) beginAction(tank, 'aim', state.rules.windUp, events);
    return true;
  }
  return false;
}

function lineOfFire({ field }: State, tank: Tank, target: Tank): Direction | undefined {
  const way = directionTo(tank, target);
  const gap = ahead(way, target.x - tank.x, target.y - tank.y) - TANK;
  const isInLine = Math.abs(aside(way, target.x - tank.x, target.y - tank.y)) <= CELL / 2;
  if (!isInLine || gap > FIRING_RANGE || !isInPlay(target)) return undefined;
  const muzzle = muzzleOf(tank, way);
  return gap <= 0 || flightRange(field, muzzle.x, muzzle.y, way, gap) >= gap ? way : undefined;
}
