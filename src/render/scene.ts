import type { Direction, Point } from '../game/geometry.ts';
import type { PickUpKind } from '../game/kinds.ts';
import type { State, Tank } from '../game/state.ts';
import type { Camera, Motion } from './motion.ts';
import type { Remnant } from './remains.ts';
import type { Sheet } from './atlas.ts';

type Placement = Pick<Tank, 'x' | 'y' | 'facing'>;

export interface SceneOptions {
  /** The seats of the people at this device. */
  localSeats: readonly number[];
  /** 0 to 4: which scenery. */
  chapter: number;
  reducedMotion: boolean;
  /** For the first of the local seats, or without any for the first seat. */
  paint?: string;
  /** Labels over tanks, by seat. */
  names?: readonly string[];
  /** With these, a pick-up is named as it is taken. */
  pickUpNames?: Record<PickUpKind, string>;
  /** A recorded player's tanks. */
  ghost?: { name: string; seats: readonly number[]; poseAt(seat: number, tick: number): Placement | null };
}

/** How long tread marks last once their tank has left them. */
export const TRAIL_TICKS = 40;

/** Something that is shown until the scene's clock reaches `until`. */
export interface Expiring {
  until: number;
}

/** Tread marks along one straight run. Its position is where the run has got to. */
export interface Trail extends Point, Expiring {
  direction: Direction;
  length: number;
}

/** A tank as it is shown. */
export interface Actor extends Motion, Expiring {
  tank: Tank;
  own: boolean;
  /** Drawn above every effect and overlay: an own tank, or any player's for someone who only watches. */
  onTop: boolean;
  /** A boss or one of its quarters, which are drawn together. */
  isPartOfBoss: boolean;
  /** Its action and timer as last seen, and what the timer began at. */
  action: Tank['action'];
  timer: number;
  duration: number;
  firedAt: number;
  /** Distance driven, which turns the treads. */
  distance: number;
  /** Its centre in the frame being drawn. */
  shownX: number;
  shownY: number;
  /** Whether forest may be over any of it, and what share of it is. */
  inForest: boolean;
  cover: number;
  /** Whether it is mostly covered and someone else's, so that nothing may give it away. */
  hidden: boolean;
  trail: Trail | null;
  /** Found when first drawn, and forgotten when `wear` changes. */
  sheet: Sheet | null;
  wear: number;
}

/** How far through its action it is, from 0 to 1. */
export const actionProgress = ({ timer, duration }: Actor) => 1 - timer / (duration || 1);

export interface Effect extends Point, Expiring {
  art: 'muzzleFlash' | 'sparks' | 'puff' | 'debris' | 'glitter' | 'explosion' | 'text';
  /** The direction of an animation, or the text. */
  variant: number | string;
  start: number;
}

/** All that is shown of a battle beyond its state. It has no pixels, and changes only on a tick. */
export interface Scene {
  state: State;
  options: SceneOptions;
  /** Counts ticks shown. Unlike the state's tick, it never goes back. */
  clock: number;
  actors: Actor[];
  trails: Trail[];
  /** It only grows. */
  remains: Remnant[];
  effects: Effect[];
  camera: Camera;
  /** Timers, counting down. */
  shake: number;
  alarm: number;
  /** The tank that last set off the alarm. */
  attackerId: number;
}
