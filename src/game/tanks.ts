import type { Action } from './actions.ts';
import type { GameEvent } from './events.ts';
import { centreOf, DOWN, nearestTo, type Direction, type Point } from './geometry.ts';
import type { EnemyKind, TankKind } from './kinds.ts';
import { isEnemy, isInPlay, isWingman, specOf } from './queries.ts';
import { ENEMY, type State, type Tank } from './state.ts';
import type { TraitName } from './upgrades/data/traits.ts';

export const ENEMY_APPEAR_TICKS = 56;

/** Puts a tank on the field, ready to drive. */
export function addTank(
  state: State,
  kind: TankKind,
  seat: number,
  at: Point,
  facing: Direction,
  events: GameEvent[],
): Tank {
  const { hits, frontGuard } = specOf(state, { kind, seat });
  const tank: Tank = {
    id: state.nextId++,
    kind,
    seat,
    x: at.x | 0,
    y: at.y | 0,
    facing,
    hitsLeft: hits,
    frontGuard,
    carriesPickUp: false,
    appearing: 0,
    shield: 0,
    stun: 0,
    flinch: 0,
    chill: 0,
    haste: 0,
    fire: null,
    heading: null,
    headingTicks: 0,
    moving: false,
    blocked: false,
    lean: 1,
    sidestepping: false,
    slide: 0,
    reload: 0,
    triggerHeld: false,
    keptTap: 0,
    action: 'drive',
    timer: 0,
    target: null,
    parentId: 0,
    phase: 0,
    cycle: 0,
    elite: null,
    role: null,
  };
  state.tanks.push(tank);
  events.push({ type: 'tankAppearing', tankId: tank.id, seat, ...centreOf(tank) });
  return tank;
}

/** Adds an enemy, which cannot act or be hit until it has appeared. */
export function addEnemy(state: State, kind: EnemyKind, at: Point, events: GameEvent[], trait?: TraitName): Tank {
  const tank = addTank(state, kind, ENEMY, at, DOWN, events);
  tank.appearing = ENEMY_APPEAR_TICKS;
  if (trait) makeElite(state, tank, trait);
  return tank;
}

export function makeElite(state: State, tank: Tank, trait: TraitName): void {
  tank.elite = { trait, cooldowns: {} };
  tank.hitsLeft = specOf(state, tank).hits;
}

export function beginAction(tank: Tank, action: Action, ticks: number, events: GameEvent[]): void {
  tank.action = action;
  tank.timer = ticks;
  events.push({ type: 'actionBegun', action, tankId: tank.id, kind: tank.kind, ...centreOf(tank) });
}

export function endAction(tank: Tank): void {
  tank.action = 'drive';
  tank.timer = 0;
  tank.target = null;
}

/** What enemies may attack. */
export const defendersOf = (state: State) => state.tanks.filter((tank) => !isEnemy(tank) && isInPlay(tank));

/** The tanks that people drive. A wingman draws no aimed attack away from them. */
export const peopleOf = (state: State) =>
  state.tanks.filter((tank) => tank.seat >= 0 && !isWingman(state, tank.seat) && isInPlay(tank));

export const nearestPerson = (state: State, from: Point) => nearestTo(from, peopleOf(state));
