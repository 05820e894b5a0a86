import type { Direction, Point } from '../game/geometry.ts';
import type { State, Tank } from '../game/state.ts';
import type { Camera, Motion } from './motion.ts';
import type { Sheet } from './sheet.ts';
import type { Sprites } from './sprites.ts';

export interface Look {
  /** The seats of the people at this device. */
  localSeats: readonly number[];
  /** 0 to 4: which scenery. */
  chapter: number;
  reducedMotion: boolean;
  /** Labels over tanks, by seat. */
  names?: readonly string[];
}

/** Tread marks along one straight run. Its position is where the run has got to. */
export interface Trail extends Point {
  direction: Direction;
  length: number;
  /** When the tank last drove on it. */
  freshAt: number;
}

/** A tank as it is shown. */
export interface Actor extends Motion {
  tank: Tank;
  own: boolean;
  seenAt: number;
  firedAt: number;
  /** Distance driven, which turns the treads. */
  mileage: number;
  /** Whether forest covers any of it, and whether it covers its centre. */
  inForest: boolean;
  hidden: boolean;
  trail: Trail | null;
  /** Found when first drawn, and forgotten when `wear` or the size changes. */
  sheet: Sheet | null;
  label: Sheet | null;
  wear: number;
}

export interface Effect extends Point {
  /** A function, because the sprites are replaced whenever the size changes. */
  sheetIn(sprites: Sprites): Sheet;
  start: number;
  ticks: number;
  /** The frames it plays. With only one, it fades out instead. */
  first: number;
  frames: number;
  /** How far it floats up. */
  rise: number;
}

/** All that is shown of a battle beyond its state. It has no pixels, and changes only on a tick. */
export interface Scene {
  state: State;
  look: Look;
  /** Counts ticks shown. Unlike the state's tick, it never goes back. */
  clock: number;
  actors: Actor[];
  trails: Trail[];
  /** Effects on the ground, under the tanks, and those in the air above them. */
  remains: Effect[];
  effects: Effect[];
  camera: Camera;
  /** Timers, counting down. */
  shake: number;
  alarm: number;
}
