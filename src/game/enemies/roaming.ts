import { isGunFree } from '../combat/guns.ts';
import { isAimedAtBase } from '../combat/line-of-fire.ts';
import type { GameEvent } from '../events.ts';
import {
  ahead,
  aside,
  cornerOf,
  DIRECTIONS,
  DOWN,
  DX,
  DY,
  LEFT,
  nearestTo,
  RIGHT,
  UP,
  type Direction,
  type Point,
} from '../geometry.ts';
import { isAtCrossing, placeAfterTurn } from '../movement/lanes.ts';
import { hasRoom } from '../movement/space.ts';
import { buildOf, isEnemy, lorryOf } from '../queries.ts';
import { oneIn, pickOne } from '../random.ts';
import type { State, Tank } from '../state.ts';
import { beginAction, endAction } from '../tanks.ts';
import { CELL } from '../units.ts';

// What most enemies do most of the time. They plan no path: they drive on, and now and then choose again.

const TURN_AT_CROSSING_ODDS = 16;
const TURN_WHEN_BLOCKED_ODDS = 4;
/** One tank in this many ignores a lure. */
export const UNLURED_EVERY = 5;

/** A shot is signalled if a defender is this near its line: one who is beside it may be about to cross it. */
const THREAT_AHEAD = 14 * CELL;
const THREAT_ASIDE = 3 * CELL;

export type Mood = 'wander' | 'hunt' | 'siege';

export function moodOf({ tick, rules }: State): Mood {
  if (tick < rules.huntFrom) return 'wander';
  return tick < rules.siegeFrom ? 'hunt' : 'siege';
}

/** Drives and fires at random. `placeToGo` says where it leans towards when it turns. */
export function roam(state: State, tank: Tank, events: GameEvent[], placeToGo = placeByMood): void {
  if (tank.action === 'aim') return fireWhenReady(tank);
  tank.heading = nextHeading(state, tank, placeToGo);
  pullTrigger(state, tank, events);
}

export function fireWhenReady(tank: Tank): void {
  if (tank.timer > 0) return;
  tank.triggerHeld = true;
  endAction(tank);
}

export function pullTrigger(state: State, tank: Tank, events: GameEvent[]): void {
  if (oneIn(state, state.rules.enemyFireOdds)) fire(state, tank, events);
}

/** Fires now, or after a signal if the shot would threaten something. */
export function fire(state: State, tank: Tank, events: GameEvent[]): void {
  const { windUp } = state.rules;
  if (windUp === 0) tank.triggerHeld = true;
  // A shot in the tick of a turn would fly down a line that nobody has looked along.
  else if (tank.heading !== tank.facing || !isGunFree(state, tank)) return;
  else if (!isThreatening(state, tank)) tank.triggerHeld = true;
  else {
    tank.heading = null;
    beginAction(tank, 'aim', windUp, events);
  }
}

function isThreatening(state: State, tank: Tank): boolean {
  const isInLine = (other: Tank) => {
    const gap = ahead(tank.facing, other.x - tank.x, other.y - tank.y);
    const offset = aside(tank.facing, other.x - tank.x, other.y - tank.y);
    return gap > 0 && gap <= THREAT_AHEAD && Math.abs(offset) <= THREAT_ASIDE;
  };
  return state.tanks.some((other) => !isEnemy(other) && isInLine(other)) || isAimedAtBase(state, tank, tank.facing);
}

export function nextHeading(state: State, tank: Tank, placeToGo = placeByMood): Direction {
  const turn = () => headingTowards(state, tank, placeToGo(state, tank)) ?? tank.facing;
  if (!tank.blocked) return isAtCrossing(state, tank) && oneIn(state, TURN_AT_CROSSING_ODDS) ? turn() : tank.facing;
  if (!oneIn(state, TURN_WHEN_BLOCKED_ODDS)) return tank.facing;
  return oneIn(state, 2) ? turn() : openHeading(state, tank);
}

function headingTowards(state: State, tank: Tank, place: Point | undefined): Direction | undefined {
  if (!place) return pickOne(state, DIRECTIONS);
  const towards: Direction[] = [];
  if (place.x !== tank.x) towards.push(place.x < tank.x ? LEFT : RIGHT);
  if (place.y !== tank.y) towards.push(place.y < tank.y ? UP : DOWN);
  return pickOne(state, towards);
}

function placeByMood(state: State, tank: Tank): Point | undefined {
  const lure = tank.id % UNLURED_EVERY > 0 && state.tanks.find((other) => buildOf(state, other).lures);
  if (lure) return lure;
  const mood = moodOf(state);
  if (mood === 'wander') return undefined;
  // Nobody can guard a lorry and a base at once, so the lorry takes the base's place.
  if (mood === 'siege' && state.rules.base) return lorryOf(state) ?? cornerOf(state.rules.base);
  const defenders = state.tanks.filter((other) => !isEnemy(other));
  return nearestTo(tank, defenders);
}

export function isOpen(state: State, tank: Tank, direction: Direction): boolean {
  const { x, y } = placeAfterTurn(state, tank, direction);
  return hasRoom(state, x + DX[direction], y + DY[direction], tank);
}

export function openHeading(state: State, tank: Tank): Direction {
  const open = DIRECTIONS.filter((direction) => isOpen(state, tank, direction));
  return pickOne(state, open) ?? tank.facing;
}
