import type { GameEvent } from '../events.ts';
import {
  ahead,
  cornerOf,
  DIRECTIONS,
  directionTo,
  distance,
  moved,
  nearestTo,
  type Direction,
  type Point,
} from '../geometry.ts';
import { isEnemyKind, type EnemyKind } from '../kinds.ts';
import { isAtCrossing } from '../movement/lanes.ts';
import { isActive, isEnemy } from '../queries.ts';
import type { State, Tank } from '../state.ts';
import { beginAction, endAction, nearestPerson } from '../tanks.ts';
import { CELL } from '../units.ts';
import { fireWhenReady, isOpen, nextHeading, pullTrigger, roam } from './roaming.ts';
import { layMines, sap } from './explosives.ts';
import { playRole } from './hunting.ts';
import { lob, snipe } from './long-range.ts';

const SLOW_TURN_TICKS = 40;
const COMMANDER_FLEE_RANGE = 9 * CELL;

/** Sets a tank's heading and trigger for this tick. Left alone, it stands and holds its fire. */
type Behaviour = (state: State, tank: Tank, events: GameEvent[]) => void;

const BEHAVIOURS: Record<EnemyKind, Behaviour> = {
  basic: roam,
  fast: roam,
  power: roam,
  armour: roam,
  sapper: sap,
  hover: (state, tank, events) => roam(state, tank, events, theBase),
  shield: turnSlowly,
  miner: layMines,
  mortar: lob,
  sniper: snipe,
  commander: keepAway,
};

export function steerEnemies(state: State, events: GameEvent[]): void {
  for (const tank of state.tanks) {
    if (!isEnemy(tank) || !isEnemyKind(tank.kind)) continue;
    tank.heading = null;
    tank.triggerHeld = false;
    // Whatever it was signalling is called off, or it would strike unannounced when it woke.
    if (!isActive(state, tank)) endAction(tank);
    else if (tank.role) playRole(state, tank, tank.role, events);
    else BEHAVIOURS[tank.kind](state, tank, events);
  }
}

/** Halts before every turn, which is the moment to get at its side. */
function turnSlowly(state: State, tank: Tank, events: GameEvent[]): void {
  if (tank.action === 'aim') return fireWhenReady(tank);
  if (tank.action === 'turn') {
    if (tank.timer > 0) return;
    tank.heading = directionTo(tank, tank.target!);
    return endAction(tank);
  }
  const heading = nextHeading(state, tank, nearestPerson);
  if (heading === tank.facing) {
    tank.heading = heading;
    return pullTrigger(state, tank, events);
  }
  tank.target = moved(tank, heading, CELL);
  beginAction(tank, 'turn', SLOW_TURN_TICKS, events);
}

function theBase({ rules }: State): Point | undefined {
  return rules.base ? cornerOf(rules.base) : undefined;
}

/** Flees a person who is near, and otherwise seeks a tank to shield. Cornered, it fights. */
function keepAway(state: State, tank: Tank, events: GameEvent[]): void {
  const person = nearestPerson(state, tank);
  if (!person || distance(person, tank) >= COMMANDER_FLEE_RANGE || tank.action === 'aim') {
    return roam(state, tank, events, nearestAlly);
  }
  if (!tank.blocked && !isAtCrossing(state, tank)) return void (tank.heading = tank.facing);
  const isAway = (way: Direction) => ahead(way, tank.x - person.x, tank.y - person.y) >= 0;
  tank.heading = [tank.facing, ...DIRECTIONS].find((way) => isAway(way) && isOpen(state, tank, way)) ?? null;
  if (tank.heading !== null) return;
  tank.heading = directionTo(tank, person);
  pullTrigger(state, tank, events);
}

function nearestAlly(state: State, tank: Tank): Point | undefined {
  const allies = state.tanks.filter((other) => isEnemyKind(other.kind) && other.kind !== tank.kind);
  return nearestTo(tank, allies);
}
