import type { Direction, Point } from './geometry.ts';
import type { EnemyKind, PickUpKind, TankKind } from './kinds.ts';
import type { Rules } from './rules.ts';
import type { Setup } from './setup.ts';
import type { Field } from './terrain.ts';

/** Stands for a seat's number wherever a tank or bullet is the enemy's. */
export const ENEMY = -1;

/** Timers count ticks down to 0. */
export interface Tank extends Point {
  id: number;
  kind: TankKind;
  /** Who drives it: a seat's number, or `ENEMY`. */
  seat: number;
  facing: Direction;
  hitsLeft: number;
  frontGuard: boolean;
  carriesPickUp: boolean;
  /** While this runs, the tank only reserves its spot. */
  appearing: number;
  shield: number;
  stun: number;

  /** Where its driver wants to go, and for how many ticks they have. */
  heading: Direction | null;
  headingTicks: number;
  /** What became of the last tick's driving. */
  moving: boolean;
  blocked: boolean;
  /** The way it last moved across its present facing: 1 or -1. */
  lean: number;
  /** Whether corner assist is carrying it to the next lane. */
  sidestepping: boolean;
  /** Distance still to slide on ice. */
  slide: number;

  reload: number;
  triggerHeld: boolean;
  /** While this runs, a tap of fire is waiting for the gun. */
  keptTap: number;
}

/** Its position is its centre. */
export interface Bullet extends Point {
  id: number;
  tankId: number;
  seat: number;
  direction: Direction;
  speed: number;
  /** Breaks steel and digs twice as deep. */
  heavy: boolean;
  /** While this runs, the bullet has stopped and only keeps its gun's slot taken. */
  burst: number;
}

export interface Seat {
  lives: number;
  stars: number;
  score: number;
  /** Tanks it has destroyed in this battle, and the enemies among them by kind. */
  kills: number;
  tally: Record<EnemyKind, number>;
  deaths: number;
  shotsFired: number;
  /** The ticks until its next tank, or null while it has one. */
  respawn: number | null;
  /** The seat, or `ENEMY`, that destroyed its last tank. */
  destroyedBy: number;
}

interface PickUp extends Point {
  kind: PickUpKind;
}

export const CAUSES = ['cleared', 'base', 'lives', 'kills', 'time'] as const;

export interface Outcome {
  /** An Arena match always ends as `won`, by its `winners`. */
  result: 'won' | 'lost';
  cause: (typeof CAUSES)[number];
  tick: number;
  /** The seats that won an Arena match, or the one that earned the bonus for most kills. */
  winners: number[];
}

/** A battle at one moment, as plain data that survives JSON. */
export interface Snapshot {
  readonly setup: Setup;
  tick: number;
  random: number;
  nextId: number;
  field: Field;
  seats: Seat[];
  tanks: Tank[];
  bullets: Bullet[];
  pickUp: PickUp | null;

  baseHitsLeft: number;
  /** While this runs, the base's wall is steel. */
  fortified: number;
  /** Cells of the wall that wait to be built, because a tank stands on them. */
  unbuiltWall: number[];

  enemiesArrived: number;
  nextArrival: number;
  nextGate: number;
  /** A timer for each destroyed enemy whose place may not be taken yet. */
  vacancies: number[];
  frozen: number;

  outcome: Outcome | null;
}

export interface State extends Snapshot {
  readonly rules: Rules;
}

export const isEnemy = (tankOrBullet: { seat: number }) => tankOrBullet.seat === ENEMY;

export function areAllies(state: State, seat: number, other: number): boolean {
  return seat === other || (state.rules.goal === 'defend' && seat !== ENEMY && other !== ENEMY);
}

export const tankOf = (state: State, seat: number) => state.tanks.find((tank) => tank.seat === seat);

export function enemiesOnField(state: State): number {
  let count = 0;
  for (const tank of state.tanks) if (isEnemy(tank)) count += 1;
  return count;
}

/** Those on the field and those still to come. */
export const enemiesLeft = (state: State) => state.rules.enemies.length - state.enemiesArrived + enemiesOnField(state);

/** Whether the tank can drive and fire: it has arrived, and no clock or defeat holds it. */
export function isActive(state: State, tank: Tank): boolean {
  if (tank.appearing > 0) return false;
  return isEnemy(tank) ? state.frozen === 0 : state.outcome?.result !== 'lost';
}
